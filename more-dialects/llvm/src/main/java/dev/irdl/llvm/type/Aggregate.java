package dev.irdl.llvm.type;

import dev.irdl.annotation.AnyOf;
import java.lang.annotation.Documented;

/** Accepts a struct or an array. */
@Documented
@AnyOf({StructType.class, ArrayType.class})
public @interface Aggregate {}
