package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Convolves each channel of quantized images with several kernels of its own, with channels last.
 */
@OpDef(name = "depthwise_conv_2d_nhwc_hwcm_q")
@Formula(
    value =
        """
    out[n, h, w, c, m] +=
      (image[n, h * S0 + y * D0, w * S1 + x * D1, c] - imageZero)
      * (kernel[y, x, c, m] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class DepthwiseConv2DNhwcHwcmQOp extends WindowOp {}
