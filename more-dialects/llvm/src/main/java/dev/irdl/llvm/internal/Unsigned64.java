package dev.irdl.llvm.internal;

import dev.irdl.annotation.Eq;
import dev.irdl.attribute.IntegerType;

/** The storage of a number that has 64 bits and is written without a sign. */
@Eq
public @interface Unsigned64 {
  /** The type. */
  IntegerType VALUE = IntegerType.of(64, IntegerType.Signedness.UNSIGNED);
}
