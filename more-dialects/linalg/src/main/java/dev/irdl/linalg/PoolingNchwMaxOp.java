package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greatest of the elements in each window of images, with channels first. */
@OpDef(name = "pooling_nchw_max")
@Formula("out[n, c, h, w] max= image[n, c, h * S0 + y * D0, w * S1 + x * D1] over window[y, x]")
public abstract class PoolingNchwMaxOp extends WindowOp {}
