package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of images with several kernels of its own, with channels last. */
@OpDef(name = "depthwise_conv_2d_nhwc_hwcm")
@Formula(
    """
    out[n, h, w, c, m] +=
      image[n, h * S0 + y * D0, w * S1 + x * D1, c] * kernel[y, x, c, m]""")
public abstract class DepthwiseConv2DNhwcHwcmOp extends WindowOp {}
