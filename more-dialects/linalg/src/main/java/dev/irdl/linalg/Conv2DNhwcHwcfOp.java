package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves images, with channels last, by a kernel that starts with its window. */
@OpDef(name = "conv_2d_nhwc_hwcf")
@Formula(
    """
    out[n, h, w, f] +=
      image[n, h * S0 + y * D0, w * S1 + x * D1, c] * kernel[y, x, c, f]""")
public abstract class Conv2DNhwcHwcfOp extends WindowOp {}
