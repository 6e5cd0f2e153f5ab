package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves quantized images, with channels first, by a kernel that starts with its filters. */
@OpDef(name = "conv_2d_nchw_fchw_q")
@Formula(
    value =
        """
    out[n, f, h, w] +=
      (image[n, c, h * S0 + y * D0, w * S1 + x * D1] - imageZero)
      * (kernel[f, c, y, x] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class Conv2DNchwFchwQOp extends WindowOp {}
