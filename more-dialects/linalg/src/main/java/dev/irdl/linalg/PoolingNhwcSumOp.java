package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds up the elements in each window of images, with channels last. */
@OpDef(name = "pooling_nhwc_sum")
@Formula("out[n, h, w, c] += image[n, h * S0 + y * D0, w * S1 + x * D1, c] over window[y, x]")
public abstract class PoolingNhwcSumOp extends WindowOp {}
