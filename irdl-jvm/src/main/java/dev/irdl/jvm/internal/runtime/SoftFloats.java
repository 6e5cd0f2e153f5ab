package dev.irdl.jvm.internal.runtime;

import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Adapts the arithmetic that the folds use, for the float formats that the JVM lacks. */
public final class SoftFloats {
  private SoftFloats() {}

  /** Returns -1, 0 or 1 as the first is less, equal or greater, and NaN if they have no order. */
  public static float order(FloatValue lhs, FloatValue rhs) {

    return switch (lhs.compare(rhs)) {
      case LESS -> -1;
      case EQUAL -> 0;
      case GREATER -> 1;
      case UNORDERED -> Float.NaN;
    };
  }

  /** Returns zero, as poison, for a NaN or an infinity. */
  public static BigInteger toInteger(FloatValue value) {
    return value.toBigInteger().orElse(BigInteger.ZERO);
  }

  public static FloatValue copySign(FloatValue value, FloatValue sign) {
    return value.isNegative() == sign.isNegative() ? value : value.negate();
  }

  public static FloatValue abs(FloatValue value) {
    return value.isNegative() ? value.negate() : value;
  }

  /** Leaves a value of the right format as it is, even a signaling NaN. */
  public static FloatValue inFormat(FloatValue value, FloatFormat format) {
    return value.format() == format ? value : value.convert(format, RoundingMode.HALF_EVEN);
  }
}
