package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves a signal that has no batch and no channels. */
@OpDef(name = "conv_1d")
@Formula("out[w] += image[w + x] * kernel[x]")
public abstract class Conv1DOp extends FormulaOp {}
