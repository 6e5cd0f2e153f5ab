package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of a tiled matrix and the transpose of another to the output. */
@OpDef(name = "mmt4d")
@Formula(value = "out[m, n, m0, n0] += a[m, k, m0, k0] * b[n, k, n0, k0]", loops = "m n k m0 n0 k0")
public abstract class Mmt4DOp extends ContractionOp {}
