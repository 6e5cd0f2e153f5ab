package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves a volume that has no batch and no channels. */
@OpDef(name = "conv_3d")
@Formula("out[d, h, w] += image[d + z, h + y, w + x] * kernel[z, y, x]")
public abstract class Conv3DOp extends FormulaOp {}
