package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the lesser of two unsigned integers. */
@OpDef(name = "intr.umin")
public abstract class UMinOp extends BinaryIntrinsic implements OnIntegers {}
