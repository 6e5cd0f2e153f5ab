package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Negates each float. */
@OpDef(name = "negf")
@Formula("out = negf(x)")
public abstract class NegFOp extends FormulaOp {}
