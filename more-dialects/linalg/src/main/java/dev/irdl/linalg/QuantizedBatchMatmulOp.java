package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Adds the product of two matrices, each less its zero point, to the output, for each of a batch.
 */
@OpDef(name = "quantized_batch_matmul")
@Formula(
    value = "out[i, m, n] += (a[i, m, k] - aZero) * (b[i, k, n] - bZero)",
    inputs = "a b aZero bZero")
public abstract class QuantizedBatchMatmulOp extends FormulaOp {}
