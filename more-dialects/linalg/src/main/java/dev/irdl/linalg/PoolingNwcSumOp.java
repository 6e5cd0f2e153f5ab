package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Adds up the elements in each window of signals, with channels last. */
@OpDef(name = "pooling_nwc_sum")
@Formula("out[n, w, c] += image[n, w * S0 + x * D0, c] over window[x]")
public abstract class PoolingNwcSumOp extends WindowOp {}
