package dev.irdl.llvm.type;

import java.lang.annotation.Documented;

/** Accepts one of LLVM's floats, or a vector of those. */
@Documented
@ScalarOrVectorOf(LlvmFloat.class)
public @interface FloatLike {}
