package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greatest lane, as an unsigned number. */
@OpDef(name = "intr.vector.reduce.umax")
public abstract class ReduceUMaxOp extends IntegerReduceIntrinsic {}
