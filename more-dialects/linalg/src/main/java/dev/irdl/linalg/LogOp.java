package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the natural logarithm of each float. */
@OpDef(name = "log")
@Formula("out = log(x)")
public abstract class LogOp extends FormulaOp {}
