package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Rounds each float down to a whole number. */
@OpDef(name = "floor")
@Formula("out = floor(x)")
public abstract class FloorOp extends FormulaOp {}
