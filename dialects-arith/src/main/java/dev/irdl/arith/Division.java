package dev.irdl.arith;

import dev.irdl.trait.Speculatable;
import dev.irdl.ir.Value;

/** An op that may trap on its divisor. */
interface Division extends Speculatable {
  Value rhs();

  @Override
  default boolean isSpeculatable() {
    return false;
  }
}
