package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Divides unsigned integers. */
@OpDef(name = "div_unsigned")
@Formula("out = div_unsigned(x, y)")
public abstract class DivUnsignedOp extends FormulaOp {}
