package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the products of a batch of pairs of matrices to one output. */
@OpDef(name = "batch_reduce_matmul")
@Formula(value = "out[m, n] += a[i, m, k] * b[i, k, n]", loops = "i m n k")
public abstract class BatchReduceMatmulOp extends MatrixProductOp {}
