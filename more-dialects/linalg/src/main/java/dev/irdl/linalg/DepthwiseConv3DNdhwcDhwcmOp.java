package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves each channel of volumes with several kernels of its own, with channels last. */
@OpDef(name = "depthwise_conv_3d_ndhwc_dhwcm")
@Formula(
    value =
        """
    out[n, d, h, w, c, m] +=
      image[n, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2, c] * kernel[z, y, x, c, m]""",
    loops = "n d h w m z y x c")
public abstract class DepthwiseConv3DNdhwcDhwcmOp extends WindowOp {}
