package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Convolves images in groups of channels, with channels last, by a kernel that starts with its
 * groups.
 */
@OpDef(name = "conv_2d_nhwgc_gfhwc")
@Formula(
    """
    out[n, h, w, g, f] +=
      image[n, h * S0 + y * D0, w * S1 + x * D1, g, c] * kernel[g, f, y, x, c]""")
public abstract class Conv2DNhwgcGfhwcOp extends WindowOp {}
