package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greatest of the elements in each window of images, with channels last. */
@OpDef(name = "pooling_nhwc_max")
@Formula("out[n, h, w, c] max= image[n, h * S0 + y * D0, w * S1 + x * D1, c] over window[y, x]")
public abstract class PoolingNhwcMaxOp extends WindowOp {}
