package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of images with a kernel of its own, with channels first. */
@OpDef(name = "depthwise_conv_2d_nchw_chw")
@Formula(
    value = "out[n, c, h, w] += image[n, c, h * S0 + y * D0, w * S1 + x * D1] * kernel[c, y, x]",
    loops = "n h w c y x")
public abstract class DepthwiseConv2DNchwChwOp extends WindowOp {}
