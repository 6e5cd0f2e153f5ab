package dev.irdl.llvm.type;

import java.lang.annotation.Documented;

/** Accepts a pointer, or a vector of those. */
@Documented
@ScalarOrVectorOf(PointerType.class)
public @interface PointerLike {}
