package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves quantized images, with channels last, by a kernel that starts with its window. */
@OpDef(name = "conv_2d_nhwc_hwcf_q")
@Formula(
    value =
        """
    out[n, h, w, f] +=
      (image[n, h * S0 + y * D0, w * S1 + x * D1, c] - imageZero)
      * (kernel[y, x, c, f] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class Conv2DNhwcHwcfQOp extends WindowOp {}
