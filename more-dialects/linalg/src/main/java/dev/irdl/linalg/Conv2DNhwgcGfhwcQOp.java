package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Convolves quantized images in groups of channels, with channels last, by a kernel that starts
 * with its groups.
 */
@OpDef(name = "conv_2d_nhwgc_gfhwc_q")
@Formula(
    value =
        """
    out[n, h, w, g, f] +=
      (image[n, h * S0 + y * D0, w * S1 + x * D1, g, c] - imageZero)
      * (kernel[g, f, y, x, c] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class Conv2DNhwgcGfhwcQOp extends WindowOp {}
