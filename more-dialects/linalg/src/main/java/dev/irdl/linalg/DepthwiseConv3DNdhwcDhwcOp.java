package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of volumes with a kernel of its own, with channels last. */
@OpDef(name = "depthwise_conv_3d_ndhwc_dhwc")
@Formula(
    value =
        """
    out[n, d, h, w, c] +=
      image[n, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2, c] * kernel[z, y, x, c]""",
    loops = "n d h w z y x c")
public abstract class DepthwiseConv3DNdhwcDhwcOp extends WindowOp {}
