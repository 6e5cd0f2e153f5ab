package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves images, with channels first, by a kernel that starts with its filters. */
@OpDef(name = "conv_2d_nchw_fchw")
@Formula(
    """
    out[n, f, h, w] +=
      image[n, c, h * S0 + y * D0, w * S1 + x * D1] * kernel[f, c, y, x]""")
public abstract class Conv2DNchwFchwOp extends WindowOp {}
