package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the lesser float, and ignores a NaN. */
@OpDef(name = "intr.minnum")
public abstract class MinNumOp extends BinaryIntrinsic implements OnFloats {}
