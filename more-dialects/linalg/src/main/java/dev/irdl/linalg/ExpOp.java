package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the exponential of each float. */
@OpDef(name = "exp")
@Formula("out = exp(x)")
public abstract class ExpOp extends FormulaOp {}
