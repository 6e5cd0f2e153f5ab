package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greater of two unsigned integers. */
@OpDef(name = "intr.umax")
public abstract class UMaxOp extends BinaryIntrinsic implements OnIntegers {}
