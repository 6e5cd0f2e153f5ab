package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds up the elements in each window of images, with channels first. */
@OpDef(name = "pooling_nchw_sum")
@Formula("out[n, c, h, w] += image[n, c, h * S0 + y * D0, w * S1 + x * D1] over window[y, x]")
public abstract class PoolingNchwSumOp extends WindowOp {}
