package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of a vector and a matrix to the output. */
@OpDef(name = "vecmat")
@Formula("out[n] += a[k] * b[k, n]")
public abstract class VecmatOp extends ContractionOp {}
