package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds elements. For booleans that is their or. */
@OpDef(name = "add")
@Formula("out = x + y")
public abstract class AddOp extends FormulaOp {}
