package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;

/** Adds floats. */
@OpDef(name = "fadd")
public abstract class FAddOp extends FloatBinaryOp {}
