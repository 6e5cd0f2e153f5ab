package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of signals with several kernels of its own, with channels last. */
@OpDef(name = "depthwise_conv_1d_nwc_wcm")
@Formula("out[n, w, c, m] += image[n, w * S0 + x * D0, c] * kernel[x, c, m]")
public abstract class DepthwiseConv1DNwcWcmOp extends WindowOp {}
