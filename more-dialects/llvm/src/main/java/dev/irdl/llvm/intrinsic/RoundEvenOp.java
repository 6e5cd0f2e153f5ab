package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Rounds to the nearest whole number, and a tie to the even one. */
@OpDef(name = "intr.roundeven")
public abstract class RoundEvenOp extends UnaryIntrinsic implements OnFloats {}
