package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Rounds each float up to a whole number. */
@OpDef(name = "ceil")
@Formula("out = ceil(x)")
public abstract class CeilOp extends FormulaOp {}
