package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves quantized images, with channels last, by a kernel that starts with its filters. */
@OpDef(name = "conv_2d_nhwc_fhwc_q")
@Formula(
    value =
        """
    out[n, h, w, f] +=
      (image[n, h * S0 + y * D0, w * S1 + x * D1, c] - imageZero)
      * (kernel[f, y, x, c] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class Conv2DNhwcFhwcQOp extends WindowOp {}
