package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the square root of each float. */
@OpDef(name = "sqrt")
@Formula("out = sqrt(x)")
public abstract class SqrtOp extends FormulaOp {}
