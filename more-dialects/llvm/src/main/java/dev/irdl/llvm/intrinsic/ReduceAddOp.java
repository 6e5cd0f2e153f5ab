package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the sum of the lanes. */
@OpDef(name = "intr.vector.reduce.add")
public abstract class ReduceAddOp extends IntegerReduceIntrinsic {}
