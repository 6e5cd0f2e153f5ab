package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves an image that has no batch and no channels. */
@OpDef(name = "conv_2d")
@Formula("out[h, w] += image[h + y, w + x] * kernel[y, x]")
public abstract class Conv2DOp extends FormulaOp {}
