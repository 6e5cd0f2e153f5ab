package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;

/** Adds the lanes to a float. */
@OpDef(name = "intr.vector.reduce.fadd")
public abstract class ReduceFAddOp extends FloatReduceIntrinsic {}
