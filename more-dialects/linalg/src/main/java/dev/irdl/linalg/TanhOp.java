package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the hyperbolic tangent of each float. */
@OpDef(name = "tanh")
@Formula("out = tanh(x)")
public abstract class TanhOp extends FormulaOp {}
