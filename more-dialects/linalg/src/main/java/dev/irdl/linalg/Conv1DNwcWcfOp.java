package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves signals, with channels last, by a kernel that starts with its window. */
@OpDef(name = "conv_1d_nwc_wcf")
@Formula("out[n, w, f] += image[n, w * S0 + x * D0, c] * kernel[x, c, f]")
public abstract class Conv1DNwcWcfOp extends WindowOp {}
