package dev.irdl.llvm.internal;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.IntegerType;

/** The storage of a number that has 32 bits and is written without a sign. */
@Eq
public @interface Unsigned32 {
  /** The type. */
  IntegerType VALUE = IntegerType.of(32, IntegerType.Signedness.UNSIGNED);
}
