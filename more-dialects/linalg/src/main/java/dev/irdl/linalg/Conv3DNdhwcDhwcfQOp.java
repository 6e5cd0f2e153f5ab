package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves quantized volumes, with channels last, by a kernel that starts with its window. */
@OpDef(name = "conv_3d_ndhwc_dhwcf_q")
@Formula(
    value =
        """
    out[n, d, h, w, f] +=
      (image[n, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2, c] - imageZero)
      * (kernel[z, y, x, c, f] - kernelZero)""",
    inputs = "image kernel imageZero kernelZero")
public abstract class Conv3DNdhwcDhwcfQOp extends WindowOp {}
