package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of two matrices to the output, for each of a batch. */
@OpDef(name = "batch_matmul")
@Formula("out[i, m, n] += a[i, m, k] * b[i, k, n]")
public abstract class BatchMatmulOp extends MatrixProductOp {}
