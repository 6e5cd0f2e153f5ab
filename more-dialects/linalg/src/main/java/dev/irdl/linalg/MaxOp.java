package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greater of each two elements. Integers are signed, and a NaN wins. */
@OpDef(name = "max")
@Formula("out = max(x, y)")
public abstract class MaxOp extends FormulaOp {}
