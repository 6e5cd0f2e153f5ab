package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Raises each float to a power. */
@OpDef(name = "powf")
@Formula("out = powf(base, exponent)")
public abstract class PowFOp extends FormulaOp {}
