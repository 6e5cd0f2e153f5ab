package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Multiplies a float by the lanes. */
@OpDef(name = "intr.vector.reduce.fmul")
public abstract class ReduceFMulOp extends FloatReduceIntrinsic {}
