package dev.irdl.passes.dataflow;

import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;

/**
 * An op that can bound the integers that it defines, given bounds on its operands. An addition
 * states this:
 *
 * <pre>{@code
 * public IntegerRange rangeOf(Value sum, Ranges ranges) {
 *   return ranges.of(lhs()).plus(ranges.of(rhs()));
 * }
 * }</pre>
 *
 * <p>An op is not asked if one of its operands is an integer of a width that {@linkplain
 * IntegerRange#supports has no range}.
 */
public interface HasIntegerRanges extends OpInterface {
  /**
   * Returns a range that holds whatever a value can be. The value is of a type that {@linkplain
   * IntegerRange#supports has a range}. It is a result of this op, or an argument of one of its
   * regions that is not passed to it, such as a loop's {@linkplain IntegerRange#countingSigned
   * counter}.
   */
  IntegerRange rangeOf(Value defined, Ranges ranges);

  /**
   * Replaces or erases this op if the ranges show it to be needless, as a check of an index may be.
   * {@code int-range-optimizations} calls it, and has by then replaced each constant result.
   */
  default void simplify(Ranges ranges, Rewriter rewriter) {}

  /** What is known of an op's operands. */
  @FunctionalInterface
  interface Ranges {
    /**
     * Returns the range of an operand, whose type must {@linkplain IntegerRange#supports have one}.
     */
    IntegerRange of(Value operand);
  }
}
