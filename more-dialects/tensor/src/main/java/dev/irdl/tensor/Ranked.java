package dev.irdl.tensor;

import dev.irdl.annotation.Base;
import dev.irdl.builtin.RankedTensorType;

/** Accepts the tensor types that have a rank. */
@Base(RankedTensorType.class)
@interface Ranked {}
