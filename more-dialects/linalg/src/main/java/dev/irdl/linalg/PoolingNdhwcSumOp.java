package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds up the elements in each window of volumes, with channels last. */
@OpDef(name = "pooling_ndhwc_sum")
@Formula(
    """
    out[n, d, h, w, c] +=
      image[n, d * S0 + z * D0, h * S1 + y * D1, w * S2 + x * D2, c] over window[z, y, x]""")
public abstract class PoolingNdhwcSumOp extends WindowOp {}
