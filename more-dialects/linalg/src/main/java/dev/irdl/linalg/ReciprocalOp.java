package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Divides one by each float. */
@OpDef(name = "reciprocal")
@Formula("out = reciprocal(x)")
public abstract class ReciprocalOp extends FormulaOp {}
