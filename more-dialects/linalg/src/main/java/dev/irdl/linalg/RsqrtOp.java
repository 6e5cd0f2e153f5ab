package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Divides one by the square root of each float. */
@OpDef(name = "rsqrt")
@Formula("out = rsqrt(x)")
public abstract class RsqrtOp extends FormulaOp {}
