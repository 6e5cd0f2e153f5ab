package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Rounds each float to the nearest whole number, with halves away from zero. */
@OpDef(name = "round")
@Formula("out = round(x)")
public abstract class RoundOp extends FormulaOp {}
