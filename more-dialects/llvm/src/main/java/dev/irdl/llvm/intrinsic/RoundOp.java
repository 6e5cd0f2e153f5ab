package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to the nearest whole number, and a tie away from zero. */
@OpDef(name = "intr.round")
public abstract class RoundOp extends UnaryIntrinsic implements OnFloats {}
