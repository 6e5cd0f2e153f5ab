package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves volumes, with channels last, by a kernel that starts with its window. */
@OpDef(name = "conv_3d_ndhwc_dhwcf")
@Formula(
    """
    out[n, d, h, w, f] +=
      image[n, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2, c] * kernel[z, y, x, c, f]""")
public abstract class Conv3DNdhwcDhwcfOp extends WindowOp {}
