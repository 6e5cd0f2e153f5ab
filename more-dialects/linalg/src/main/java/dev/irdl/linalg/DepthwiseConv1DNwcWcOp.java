package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of signals with a kernel of its own, with channels last. */
@OpDef(name = "depthwise_conv_1d_nwc_wc")
@Formula("out[n, w, c] += image[n, w * S0 + x * D0, c] * kernel[x, c]")
public abstract class DepthwiseConv1DNwcWcOp extends WindowOp {}
