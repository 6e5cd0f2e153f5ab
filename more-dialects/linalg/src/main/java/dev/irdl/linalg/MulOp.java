package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Multiplies elements. For booleans that is their and. */
@OpDef(name = "mul")
@Formula("out = x * y")
public abstract class MulOp extends FormulaOp {}
