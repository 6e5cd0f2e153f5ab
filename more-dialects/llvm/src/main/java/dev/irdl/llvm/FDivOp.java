package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;

/** Divides floats. */
@OpDef(name = "fdiv")
public abstract class FDivOp extends FloatBinaryOp {}
