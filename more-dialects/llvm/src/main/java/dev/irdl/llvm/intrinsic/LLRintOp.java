package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to a {@code long long} of C in the current mode. */
@OpDef(name = "intr.llrint")
public abstract class LLRintOp extends RoundToIntegerIntrinsic {}
