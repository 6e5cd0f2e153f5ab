package dev.irdl.linalg;

import dev.irdl.annotation.AnyOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.RankedTensorType;

/** Accepts a ranked tensor or a ranked memref. */
@AnyOf({RankedTensorType.class, MemRefType.class})
@interface TensorOrMemRef {}
