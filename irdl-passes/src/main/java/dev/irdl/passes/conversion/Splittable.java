package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.ir.OpInterface;

/**
 * An op that a type conversion can apply part by part. If a complex number becomes two floats, a
 * select of complex numbers becomes two selects of floats with the same condition.
 */
public interface Splittable extends OpInterface {
  /** Returns whether every copy takes an operand whole, as a select takes its condition. */
  boolean sharesOperand(int index);

  /** Returns whether a copy can work on a part of this type. */
  default boolean acceptsPart(Type part) {
    return true;
  }
}
