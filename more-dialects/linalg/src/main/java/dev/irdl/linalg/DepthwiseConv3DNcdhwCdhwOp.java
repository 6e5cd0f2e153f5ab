package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of volumes with a kernel of its own, with channels first. */
@OpDef(name = "depthwise_conv_3d_ncdhw_cdhw")
@Formula(
    value =
        """
    out[n, c, d, h, w] +=
      image[n, c, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2] * kernel[c, z, y, x]""",
    loops = "n d h w z y x c")
public abstract class DepthwiseConv3DNcdhwCdhwOp extends WindowOp {}
