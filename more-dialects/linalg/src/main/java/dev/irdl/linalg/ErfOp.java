package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the error function of each float. */
@OpDef(name = "erf")
@Formula("out = erf(x)")
public abstract class ErfOp extends FormulaOp {}
