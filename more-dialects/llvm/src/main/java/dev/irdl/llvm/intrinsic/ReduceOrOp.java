package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the bits that any lane has. */
@OpDef(name = "intr.vector.reduce.or")
public abstract class ReduceOrOp extends IntegerReduceIntrinsic {}
