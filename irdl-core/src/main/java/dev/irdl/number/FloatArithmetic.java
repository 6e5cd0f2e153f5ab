package dev.irdl.number;

import java.math.RoundingMode;

/**
 * The operations on floats.
 *
 * <p>Formats up to 64 bits compute in {@code double}. Rounding that result again is harmless, as a
 * double has more than twice the precision of each smaller format, and two bits to spare. NaNs
 * never pass through the hardware, whose choice of sign and payload differs between processors.
 */
enum FloatArithmetic {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER;

  FloatValue apply(FloatValue left, FloatValue right) {
    FloatFormat format = commonFormat(left, right);
    if (left.isNaN() || right.isNaN()) {
      return firstNaN(left, right);
    }
    if (format.isNarrow()) {
      return rounded(format, inDouble(left.toDouble(), right.toDouble()));
    }
    if (this == REMAINDER && right.isInfinite() && !left.isInfinite()) {
      return left;
    }
    boolean dividesByZero = (this == DIVIDE || this == REMAINDER) && right.isZero();
    if (dividesByZero || left.isInfinite() || right.isInfinite()) {
      return rounded(format, inDouble(standIn(left), standIn(right)));
    }
    return exactly(left, right).round(format, RoundingMode.HALF_EVEN);
  }

  private double inDouble(double left, double right) {
    return switch (this) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> left / right;
      case REMAINDER -> left % right;
    };
  }

  private Dyadic exactly(FloatValue left, FloatValue right) {
    Dyadic first = Dyadic.of(left);
    return switch (this) {
      case ADD -> first.add(Dyadic.of(right));
      case SUBTRACT -> first.add(Dyadic.of(right.negate()));
      case MULTIPLY -> first.multiply(Dyadic.of(right));
      case DIVIDE -> first.divide(Dyadic.of(right));
      case REMAINDER -> first.remainder(Dyadic.of(right));
    };
  }

  static FloatValue multiplyAdd(FloatValue left, FloatValue right, FloatValue term) {
    FloatFormat format = commonFormat(left, right);
    commonFormat(left, term);
    if (left.isNaN() || right.isNaN() || term.isNaN()) {
      return firstNaN(left, right.isNaN() ? right : term);
    }
    if (left.isInfinite() || right.isInfinite() || term.isInfinite()) {
      return rounded(format, standIn(left) * standIn(right) + standIn(term));
    }
    return MULTIPLY.exactly(left, right).add(Dyadic.of(term)).round(format, RoundingMode.HALF_EVEN);
  }

  static FloatValue squareRoot(FloatValue value) {
    FloatFormat format = value.format();
    if (value.isNaN()) {
      return FloatConversion.quieted(value);
    }
    if (format.isNarrow()) {
      return rounded(format, Math.sqrt(value.toDouble()));
    }
    return value.isNegative() || value.isZero() || value.isInfinite()
        ? rounded(format, Math.sqrt(standIn(value)))
        : Dyadic.of(value).squareRoot().round(format, RoundingMode.HALF_EVEN);
  }

  static FloatValue.Order compare(FloatValue left, FloatValue right) {
    if (left.isNaN() || right.isNaN()) {
      return FloatValue.Order.UNORDERED;
    }
    if (left.format().isNarrow() && right.format().isNarrow()) {
      return order(left.toDouble(), right.toDouble());
    }
    if (left.isInfinite() || right.isInfinite()) {
      return order(standIn(left), standIn(right));
    }
    return order(Dyadic.of(left).compare(Dyadic.of(right)), 0);
  }

  /** The operand that lies to the given side of the other, or a NaN if either is one. */
  static FloatValue extreme(FloatValue left, FloatValue right, FloatValue.Order side) {
    commonFormat(left, right);
    FloatValue.Order order = compare(left, right);
    if (order == FloatValue.Order.UNORDERED) {
      return firstNaN(left, right);
    }
    if (order == FloatValue.Order.EQUAL) {
      return left.isNegative() == (side == FloatValue.Order.LESS) ? left : right;
    }
    return order == side ? left : right;
  }

  /** Like {@link #extreme}, but a NaN on the right or a quiet one on the left gives way. */
  static FloatValue extremeNumber(FloatValue left, FloatValue right, FloatValue.Order side) {
    commonFormat(left, right);
    if (right.isNaN()) {
      return left;
    }
    return left.isNaN() && !FloatConversion.isSignaling(left) ? right : extreme(left, right, side);
  }

  private static FloatValue.Order order(double left, double right) {
    if (left == right) {
      return FloatValue.Order.EQUAL;
    }
    return left < right ? FloatValue.Order.LESS : FloatValue.Order.GREATER;
  }

  private static FloatValue firstNaN(FloatValue left, FloatValue right) {
    return FloatConversion.quieted(left.isNaN() ? left : right);
  }

  private static FloatValue rounded(FloatFormat format, double result) {
    return Double.isNaN(result)
        ? FloatConversion.defaultNaN(format)
        : FloatValue.of(format, result);
  }

  /** A double of the same sign and kind, which is all that matters beside an infinity or a zero. */
  private static double standIn(FloatValue value) {
    if (value.isInfinite() || value.isZero()) {
      return value.toDouble();
    }
    return value.isNegative() ? -1 : 1;
  }

  private static FloatFormat commonFormat(FloatValue left, FloatValue right) {
    if (left.format() != right.format()) {
      throw new IllegalArgumentException(
          "cannot combine " + left.format().keyword() + " with " + right.format().keyword());
    }
    return left.format();
  }
}
