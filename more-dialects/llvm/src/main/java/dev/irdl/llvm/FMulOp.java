package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;

/** Multiplies floats. */
@OpDef(name = "fmul")
public abstract class FMulOp extends FloatBinaryOp {}
