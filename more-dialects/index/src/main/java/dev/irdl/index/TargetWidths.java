package dev.irdl.index;

import dev.irdl.attribute.Types;
import dev.irdl.passes.dataflow.IntegerRange;
import java.util.function.BinaryOperator;

/**
 * Ranges that hold whether an index has 32 or 64 bits. The range of an index has 64, and on a
 * narrow target it stands for the low halves of its values.
 */
final class TargetWidths {
  private TargetWidths() {}

  /** Returns the range of what an operation on two indices gives on either target. */
  static IntegerRange onEither(
      IntegerRange lhs, IntegerRange rhs, BinaryOperator<IntegerRange> operation) {
    IntegerRange wide = operation.apply(lhs, rhs);
    IntegerRange narrow = operation.apply(lowHalf(lhs), lowHalf(rhs));
    if (narrow.width() == wide.width()) {
      return wide.union(narrow);
    }
    IntegerRange implied = lowHalf(wide);
    return implied.union(narrow).equals(implied)
        ? wide
        : wide.union(narrow.resizeSigned(Types.INDEX));
  }

  static IntegerRange lowHalf(IntegerRange index) {
    return index.resizeSigned(Types.I32);
  }
}
