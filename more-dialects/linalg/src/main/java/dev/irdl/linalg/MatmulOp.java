package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of two matrices to the output. */
@OpDef(name = "matmul")
@Formula("out[m, n] += a[m, k] * b[k, n]")
public abstract class MatmulOp extends MatrixProductOp {}
