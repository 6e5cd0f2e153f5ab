package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Adds the product of a tiled matrix and the transpose of another to the output, for each of a
 * batch.
 */
@OpDef(name = "batch_mmt4d")
@Formula(
    value = "out[i, m, n, m0, n0] += a[i, m, k, m0, k0] * b[i, n, k, n0, k0]",
    loops = "i m n k m0 n0 k0")
public abstract class BatchMmt4DOp extends ContractionOp {}
