package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds up the elements in each window of signals, with channels first. */
@OpDef(name = "pooling_ncw_sum")
@Formula("out[n, c, w] += image[n, c, w * S0 + x * D0] over window[x]")
public abstract class PoolingNcwSumOp extends WindowOp {}
