package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Divides elements. Integers are signed. */
@OpDef(name = "div")
@Formula("out = x / y")
public abstract class DivOp extends FormulaOp {}
