package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the least lane, as an unsigned number. */
@OpDef(name = "intr.vector.reduce.umin")
public abstract class ReduceUMinOp extends IntegerReduceIntrinsic {}
