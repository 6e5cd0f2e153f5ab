package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes each element from one of two inputs, as a boolean says. */
@OpDef(name = "select")
@Formula("out = select(condition, ifTrue, ifFalse)")
public abstract class SelectOp extends FormulaOp {}
