package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greater float, and ignores a NaN. */
@OpDef(name = "intr.maxnum")
public abstract class MaxNumOp extends BinaryIntrinsic implements OnFloats {}
