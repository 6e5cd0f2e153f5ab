package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to the nearest {@code long} of C, and a tie away from zero. */
@OpDef(name = "intr.lround")
public abstract class LRoundOp extends RoundToIntegerIntrinsic {}
