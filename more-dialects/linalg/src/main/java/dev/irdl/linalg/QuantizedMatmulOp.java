package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds the product of two matrices, each less its zero point, to the output. */
@OpDef(name = "quantized_matmul")
@Formula(value = "out[m, n] += (a[m, k] - aZero) * (b[k, n] - bZero)", inputs = "a b aZero bZero")
public abstract class QuantizedMatmulOp extends FormulaOp {}
