package dev.irdl.rewrite;

import dev.irdl.attribute.Type;
import dev.irdl.ir.OpInterface;

/**
 * An op that treats the parts of its values alike, as a select does. Where a conversion turns each
 * value into several, or none, it can make one copy of the op for each part.
 */
public interface Splittable extends OpInterface {
  /** Returns whether every copy takes an operand whole, as a select takes its condition. */
  boolean sharesOperand(int index);

  /** Returns whether a copy can work on a part of this type. */
  default boolean acceptsPart(Type part) {
    return true;
  }
}
