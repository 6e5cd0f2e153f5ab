package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the least of the elements in each window of images, with channels last. */
@OpDef(name = "pooling_nhwc_min")
@Formula("out[n, h, w, c] min= image[n, h * S0 + y * D0, w * S1 + x * D1, c] over window[y, x]")
public abstract class PoolingNhwcMinOp extends WindowOp {}
