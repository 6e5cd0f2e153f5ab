package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greatest of the elements in each window of signals, with channels last. */
@OpDef(name = "pooling_nwc_max")
@Formula("out[n, w, c] max= image[n, w * S0 + x * D0, c] over window[x]")
public abstract class PoolingNwcMaxOp extends WindowOp {}
