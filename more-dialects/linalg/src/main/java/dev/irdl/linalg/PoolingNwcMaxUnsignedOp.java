package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greatest of the unsigned integers in each window of signals, with channels last. */
@OpDef(name = "pooling_nwc_max_unsigned")
@Formula("out[n, w, c] max_unsigned= image[n, w * S0 + x * D0, c] over window[x]")
public abstract class PoolingNwcMaxUnsignedOp extends WindowOp {}
