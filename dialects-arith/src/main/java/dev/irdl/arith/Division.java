package dev.irdl.arith;

import dev.irdl.ir.Value;
import dev.irdl.trait.Speculatable;

/** An op that may trap on its divisor. */
interface Division extends Speculatable {
  Value rhs();

  @Override
  default boolean isSpeculatable() {
    return false;
  }
}
