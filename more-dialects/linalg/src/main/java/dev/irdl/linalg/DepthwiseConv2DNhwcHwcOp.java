package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of images with a kernel of its own, with channels last. */
@OpDef(name = "depthwise_conv_2d_nhwc_hwc")
@Formula("out[n, h, w, c] += image[n, h * S0 + y * D0, w * S1 + x * D1, c] * kernel[y, x, c]")
public abstract class DepthwiseConv2DNhwcHwcOp extends WindowOp {}
