package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Convolves images in groups of channels, with channels first, by a kernel that starts with its
 * groups.
 */
@OpDef(name = "conv_2d_ngchw_gfchw")
@Formula(
    """
    out[n, g, f, h, w] +=
      image[n, g, c, h * S0 + y * D0, w * S1 + x * D1] * kernel[g, f, c, y, x]""")
public abstract class Conv2DNgchwGfchwOp extends WindowOp {}
