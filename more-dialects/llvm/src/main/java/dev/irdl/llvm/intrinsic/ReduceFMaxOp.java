package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greatest lane, and ignores NaNs. */
@OpDef(name = "intr.vector.reduce.fmax")
public abstract class ReduceFMaxOp extends FloatExtremeIntrinsic {}
