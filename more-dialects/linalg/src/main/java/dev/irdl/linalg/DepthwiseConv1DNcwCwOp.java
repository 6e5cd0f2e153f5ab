package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of signals with a kernel of its own, with channels first. */
@OpDef(name = "depthwise_conv_1d_ncw_cw")
@Formula(value = "out[n, c, w] += image[n, c, w * S0 + x * D0] * kernel[c, x]", loops = "n w c x")
public abstract class DepthwiseConv1DNcwCwOp extends WindowOp {}
