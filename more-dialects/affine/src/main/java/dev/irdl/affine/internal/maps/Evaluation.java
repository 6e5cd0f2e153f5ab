package dev.irdl.affine.internal.maps;

import dev.irdl.affine.AppliedMap;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** Works out what is known of the results of a map, from what is known of its operands. */
public final class Evaluation {
  private Evaluation() {}

  /** Returns whether every divisor of a map is a positive constant. */
  public static boolean isAlwaysDefined(AffineMap map) {
    return allDivisors(
        map, divisor -> divisor instanceof AffineExpr.Constant constant && constant.value() > 0);
  }

  /** Returns whether every divisor of a map passes a test. */
  public static boolean allDivisors(AffineMap map, Predicate<AffineExpr> test) {
    return map.results().stream()
        .allMatch(
            result ->
                result.reduce(
                    leaf -> true,
                    (binary, lhs, rhs) ->
                        lhs
                            && rhs
                            && (binary.operator() == AffineExpr.Operator.ADD
                                || binary.operator() == AffineExpr.Operator.MUL
                                || test.test(binary.rhs()))));
  }

  /** Returns the value of an expression, unless an operand is unknown or the value is undefined. */
  public static OptionalLong constant(
      AppliedMap applied, AffineExpr expr, RegionBranch.Constants known) {
    // A part that is not a constant is passed on, and so marks the whole as unknown.
    AffineExpr value =
        expr.reduce(
            leaf ->
                applied
                    .operandFor(leaf)
                    .flatMap(known::of)
                    .flatMap(Evaluation::toExpr)
                    .orElse(leaf),
            (binary, lhs, rhs) ->
                lhs instanceof AffineExpr.Constant && rhs instanceof AffineExpr.Constant
                    ? binary.operator().apply(lhs, rhs)
                    : binary);
    return value instanceof AffineExpr.Constant constant
        ? OptionalLong.of(constant.value())
        : OptionalLong.empty();
  }

  static Optional<AffineExpr> toExpr(Attribute constant) {
    return constant instanceof IntegerAttr number
            && number.fitsLong()
            && number.longValue() != Long.MIN_VALUE
        ? Optional.of(AffineExpr.constant(number.longValue()))
        : Optional.empty();
  }

  /** Returns a map with a number for each result that constant operands decide. */
  public static AppliedMap withConstantResults(AppliedMap applied) {
    List<AffineExpr> results = new ArrayList<>();
    for (AffineExpr result : applied.results()) {
      OptionalLong value = constant(applied, result, Match::constant);
      results.add(value.isPresent() ? AffineExpr.constant(value.getAsLong()) : result);
    }
    return applied.withResults(results);
  }

  static IntegerRange range(AppliedMap applied, AffineExpr expr, HasIntegerRanges.Ranges ranges) {
    return expr.reduce(
        leaf ->
            leaf instanceof AffineExpr.Constant constant
                ? IntegerRange.constant(Types.INDEX, constant.value())
                : ranges.of(applied.operandFor(leaf).orElseThrow()),
        (binary, lhs, rhs) ->
            switch (binary.operator()) {
              case ADD -> lhs.plus(rhs);
              case MUL -> lhs.times(rhs);
              case FLOOR_DIV -> lhs.floorDivideSigned(rhs);
              case CEIL_DIV -> lhs.ceilDivideSigned(rhs);
              case MOD -> remainder(lhs, rhs);
            });
  }

  /** Returns bounds on {@code mod}, which is defined only for a positive divisor. */
  public static IntegerRange remainder(IntegerRange dividend, IntegerRange divisor) {
    if (divisor.signedMax() <= 0) {
      return IntegerRange.full(Types.INDEX);
    }
    return dividend.signedMin() >= 0
        ? dividend.remainderSigned(divisor)
        : IntegerRange.signed(Types.INDEX, 0, divisor.signedMax() - 1);
  }

  /** Returns bounds on the index of a loop. */
  public static IntegerRange counter(
      AppliedMap lower, AppliedMap upper, long step, HasIntegerRanges.Ranges ranges) {
    return IntegerRange.countingSigned(
        Extreme.GREATEST.range(lower, ranges),
        Extreme.LEAST.range(upper, ranges),
        IntegerRange.constant(Types.INDEX, step));
  }
}
