package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;

/** Convolves signals, with channels first, by a kernel that starts with its filters. */
@OpDef(name = "conv_1d_ncw_fcw")
@Formula("out[n, f, w] += image[n, c, w * S0 + x * D0] * kernel[f, c, x]")
public abstract class Conv1DNcwFcwOp extends WindowOp {}
