package dev.irdl.llvm.type;

import dev.irdl.check.SignlessInteger;
import java.lang.annotation.Documented;

/** Accepts a signless integer, or a vector of those. */
@Documented
@ScalarOrVectorOf(SignlessInteger.class)
public @interface IntegerLike {}
