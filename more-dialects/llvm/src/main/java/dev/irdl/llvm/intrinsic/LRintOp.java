package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to a {@code long} of C in the current mode. */
@OpDef(name = "intr.lrint")
public abstract class LRintOp extends RoundToIntegerIntrinsic {}
