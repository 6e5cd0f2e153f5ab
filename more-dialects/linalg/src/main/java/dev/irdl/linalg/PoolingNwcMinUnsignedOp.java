package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the least of the unsigned integers in each window of signals, with channels last. */
@OpDef(name = "pooling_nwc_min_unsigned")
@Formula("out[n, w, c] min_unsigned= image[n, w * S0 + x * D0, c] over window[x]")
public abstract class PoolingNwcMinUnsignedOp extends WindowOp {}
