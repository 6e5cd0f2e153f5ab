package dev.irdl.number;

import dev.irdl.number.FloatFormat.Specials;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Conversion between formats, including what becomes of values that the target lacks. */
final class FloatConversion {
  private FloatConversion() {}

  static FloatValue convert(FloatValue value, FloatFormat target, RoundingMode mode) {
    if (mode == RoundingMode.UNNECESSARY && !isExact(value, target)) {
      throw new ArithmeticException(value + " has no exact value in " + target.keyword());
    }
    if (value.format() == target) {
      return value;
    }
    if (value.isNaN()) {
      return convertNaN(value, target);
    }
    if (mode == RoundingMode.HALF_EVEN && value.format().isNarrow() && target.isNarrow()) {
      return new FloatValue(target, 0, NarrowBits.fromDouble(target, value.toDouble()));
    }
    return value.isInfinite()
        ? overflow(target, value.isNegative())
        : Dyadic.of(value).round(target, mode);
  }

  static boolean isExact(FloatValue value, FloatFormat target) {
    if (value.format() == target) {
      return true;
    }
    if (value.isNaN()) {
      return keepsNaN(value, target);
    }
    FloatValue converted = convert(value, target, RoundingMode.HALF_EVEN);
    return converted.isNegative() == value.isNegative()
        && FloatArithmetic.compare(converted, value) == FloatValue.Order.EQUAL;
  }

  /** Infinity, else NaN, else the largest value: whichever the format has. */
  static FloatValue overflow(FloatFormat format, boolean negative) {
    return format.isNarrow()
        ? new FloatValue(format, 0, NarrowBits.overflow(format, negative))
        : WideBits.infinity(format, negative);
  }

  static FloatValue largest(FloatFormat format, boolean negative) {
    if (format.isNarrow()) {
      long bits = NarrowBits.withSign(format, negative, NarrowBits.largest(format));
      return new FloatValue(format, 0, bits);
    }
    BigInteger allOnes = BigInteger.ONE.negate();
    return WideBits.encode(format, negative, WideBits.SPECIAL_FIELD - 1, allOnes);
  }

  /** The result of an invalid operation: a positive quiet NaN, or zero if the format has none. */
  static FloatValue defaultNaN(FloatFormat format) {
    return format.isNarrow()
        ? new FloatValue(format, 0, NarrowBits.nan(format))
        : quieted(WideBits.infinity(format, false));
  }

  static boolean isSignaling(FloatValue value) {
    return value.isNaN() && !quieted(value).equals(value);
  }

  /** Sets the top bit of the fraction, in the formats that tell quiet NaNs from signaling ones. */
  static FloatValue quieted(FloatValue nan) {
    FloatFormat format = nan.format();
    return format.specials() == Specials.IEEE
        ? FloatValue.ofBits(format, nan.bits().setBit(format.fractionBits() - 1))
        : nan;
  }

  private static FloatValue convertNaN(FloatValue nan, FloatFormat target) {
    FloatFormat source = nan.format();
    if (!target.hasNaN() || source.specials() == Specials.NAN_IS_MINUS_ZERO) {
      return defaultNaN(target);
    }
    FloatValue special = overflow(target, nan.isNegative());
    if (!target.hasInfinity()) {
      return special;
    }
    BigInteger payload = payload(nan).shiftLeft(target.precision() - source.precision());
    return quieted(FloatValue.ofBits(target, special.bits().or(payload)));
  }

  private static boolean keepsNaN(FloatValue nan, FloatFormat target) {
    FloatFormat source = nan.format();
    if (!target.hasInfinity()) {
      return target.hasNaN() && !source.hasInfinity();
    }
    boolean lacksLeadingBit = source == FloatFormat.F80 && nan.lowBits() >= 0;
    int dropped = source.precision() - target.precision();
    return !isSignaling(nan)
        && !lacksLeadingBit
        && (dropped <= 0 || WideBits.lowBits(payload(nan), dropped).signum() == 0);
  }

  private static BigInteger payload(FloatValue nan) {
    return WideBits.lowBits(nan.bits(), nan.format().fractionBits());
  }
}
