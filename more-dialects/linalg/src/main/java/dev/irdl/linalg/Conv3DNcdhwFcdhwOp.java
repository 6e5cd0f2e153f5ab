package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves volumes, with channels first, by a kernel that starts with its filters. */
@OpDef(name = "conv_3d_ncdhw_fcdhw")
@Formula(
    """
    out[n, f, d, h, w] +=
      image[n, c, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2] * kernel[f, c, z, y, x]""")
public abstract class Conv3DNcdhwFcdhwOp extends WindowOp {}
