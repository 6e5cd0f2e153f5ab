package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the least lane, as a signed number. */
@OpDef(name = "intr.vector.reduce.smin")
public abstract class ReduceSMinOp extends IntegerReduceIntrinsic {}
