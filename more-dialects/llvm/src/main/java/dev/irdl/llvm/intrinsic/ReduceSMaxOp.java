package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greatest lane, as a signed number. */
@OpDef(name = "intr.vector.reduce.smax")
public abstract class ReduceSMaxOp extends IntegerReduceIntrinsic {}
