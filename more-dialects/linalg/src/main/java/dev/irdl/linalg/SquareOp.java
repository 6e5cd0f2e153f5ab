package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Multiplies each float by itself. */
@OpDef(name = "square")
@Formula("out = square(x)")
public abstract class SquareOp extends FormulaOp {}
