package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of a matrix and a vector to the output. */
@OpDef(name = "matvec")
@Formula("out[m] += a[m, k] * b[k]")
public abstract class MatvecOp extends ContractionOp {}
