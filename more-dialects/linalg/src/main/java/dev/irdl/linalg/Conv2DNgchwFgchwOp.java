package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/**
 * Convolves images in groups of channels, with channels first, by a kernel that starts with its
 * filters.
 */
@OpDef(name = "conv_2d_ngchw_fgchw")
@Formula(
    """
    out[n, g, f, h, w] +=
      image[n, g, c, h * S0 + y * D0, w * S1 + x * D1] * kernel[f, g, c, y, x]""")
public abstract class Conv2DNgchwFgchwOp extends WindowOp {}
