package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of a vector and a matrix to the output, for each of a batch. */
@OpDef(name = "batch_vecmat")
@Formula("out[i, n] += a[i, k] * b[i, k, n]")
public abstract class BatchVecmatOp extends ContractionOp {}
