package dev.irdl.llvm.type;

import dev.irdl.check.I1;
import java.lang.annotation.Documented;

/** Accepts {@code i1}, or a vector of those. */
@Documented
@ScalarOrVectorOf(I1.class)
public @interface BoolLike {}
