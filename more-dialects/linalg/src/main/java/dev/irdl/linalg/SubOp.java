package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Subtracts elements. */
@OpDef(name = "sub")
@Formula("out = x - y")
public abstract class SubOp extends FormulaOp {}
