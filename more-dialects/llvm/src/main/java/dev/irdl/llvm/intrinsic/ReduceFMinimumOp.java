package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Gives the least lane, or a NaN if there is one. */
@OpDef(name = "intr.vector.reduce.fminimum")
public abstract class ReduceFMinimumOp extends FloatExtremeIntrinsic {}
