package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the greatest lane, or a NaN if there is one. */
@OpDef(name = "intr.vector.reduce.fmaximum")
public abstract class ReduceFMaximumOp extends FloatExtremeIntrinsic {}
