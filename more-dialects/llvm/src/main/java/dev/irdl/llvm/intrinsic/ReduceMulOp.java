package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the product of the lanes. */
@OpDef(name = "intr.vector.reduce.mul")
public abstract class ReduceMulOp extends IntegerReduceIntrinsic {}
