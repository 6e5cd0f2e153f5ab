package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the least of the elements in each window of signals, with channels last. */
@OpDef(name = "pooling_nwc_min")
@Formula("out[n, w, c] min= image[n, w * S0 + x * D0, c] over window[x]")
public abstract class PoolingNwcMinOp extends WindowOp {}
