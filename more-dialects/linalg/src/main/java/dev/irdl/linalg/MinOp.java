package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the lesser of each two elements. Integers are signed, and a NaN wins. */
@OpDef(name = "min")
@Formula("out = min(x, y)")
public abstract class MinOp extends FormulaOp {}
