package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of a matrix and a vector to the output, for each of a batch. */
@OpDef(name = "batch_matvec")
@Formula("out[i, m] += a[i, m, k] * b[i, k]")
public abstract class BatchMatvecOp extends ContractionOp {}
