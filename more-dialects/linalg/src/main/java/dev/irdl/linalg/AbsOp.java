package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the absolute value of each float. */
@OpDef(name = "abs")
@Formula("out = abs(x)")
public abstract class AbsOp extends FormulaOp {}
