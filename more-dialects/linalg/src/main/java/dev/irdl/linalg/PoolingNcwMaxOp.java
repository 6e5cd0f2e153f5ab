package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Takes the greatest of the elements in each window of signals, with channels first. */
@OpDef(name = "pooling_ncw_max")
@Formula("out[n, c, w] max= image[n, c, w * S0 + x * D0] over window[x]")
public abstract class PoolingNcwMaxOp extends WindowOp {}
