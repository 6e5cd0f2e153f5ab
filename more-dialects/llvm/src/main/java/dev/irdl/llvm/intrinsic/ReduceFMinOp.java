package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the least lane, and ignores NaNs. */
@OpDef(name = "intr.vector.reduce.fmin")
public abstract class ReduceFMinOp extends FloatExtremeIntrinsic {}
