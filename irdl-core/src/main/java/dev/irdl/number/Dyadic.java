package dev.irdl.number;

import java.math.BigInteger;
import java.math.RoundingMode;

/** The number {@code significand * 2^exponent} with a sign, before it is rounded to a format. */
record Dyadic(boolean negative, BigInteger significand, int exponent) {
  /** Enough bits that a quotient marked as inexact in its last one rounds rightly to any format. */
  private static final int QUOTIENT_BITS = FloatFormat.F128.precision() + 3;

  /** The exact value of a finite float. */
  static Dyadic of(FloatValue value) {
    FloatFormat format = value.format();
    if (!format.isNarrow()) {
      return new Dyadic(value.isNegative(), WideBits.significand(value), WideBits.exponent(value));
    }
    long bits = value.lowBits();
    return new Dyadic(
        value.isNegative(),
        BigInteger.valueOf(NarrowBits.significand(format, bits)),
        NarrowBits.exponent(format, bits));
  }

  static Dyadic of(BigInteger integer, int exponent) {
    return new Dyadic(integer.signum() < 0, integer.abs(), exponent);
  }

  /** This number in units of {@code 2^unit}, rounded toward zero. */
  BigInteger inUnits(int unit) {
    BigInteger size = significand.shiftLeft(exponent - unit);
    return negative ? size.negate() : size;
  }

  Dyadic add(Dyadic other) {
    int unit = Math.min(exponent, other.exponent);
    BigInteger sum = inUnits(unit).add(other.inUnits(unit));
    return sum.signum() == 0 ? new Dyadic(negative && other.negative, sum, 0) : of(sum, unit);
  }

  Dyadic multiply(Dyadic other) {
    return new Dyadic(
        negative != other.negative,
        significand.multiply(other.significand),
        exponent + other.exponent);
  }

  /** Returns a number that rounds as the exact quotient does. */
  Dyadic divide(Dyadic other) {
    int shift =
        Math.max(QUOTIENT_BITS + other.significand.bitLength() - significand.bitLength(), 0);
    BigInteger[] division = significand.shiftLeft(shift).divideAndRemainder(other.significand);
    BigInteger quotient = division[1].signum() == 0 ? division[0] : division[0].setBit(0);
    return new Dyadic(negative != other.negative, quotient, exponent - other.exponent - shift);
  }

  Dyadic remainder(Dyadic other) {
    int unit = Math.min(exponent, other.exponent);
    return new Dyadic(negative, inUnits(unit).remainder(other.inUnits(unit)).abs(), unit);
  }

  /** Returns a number that rounds as the exact root of this positive number does. */
  Dyadic squareRoot() {
    int shift = 2 * QUOTIENT_BITS + (exponent & 1);
    BigInteger[] parts = significand.shiftLeft(shift).sqrtAndRemainder();
    BigInteger root = parts[1].signum() == 0 ? parts[0] : parts[0].setBit(0);
    return new Dyadic(false, root, (exponent - shift) / 2);
  }

  Dyadic toWhole(RoundingMode mode) {
    return exponent >= 0 || significand.signum() == 0
        ? this
        : new Dyadic(negative, without(-exponent, mode), 0);
  }

  /** Compares by value, so that the two zeros are equal. */
  int compare(Dyadic other) {
    int unit = Math.min(exponent, other.exponent);
    return inUnits(unit).compareTo(other.inUnits(unit));
  }

  FloatValue round(FloatFormat format, RoundingMode mode) {
    if (significand.signum() == 0) {
      return new Dyadic(negative, significand, format.leastExponent()).encode(format, mode);
    }
    if (negative && !format.hasSign()) {
      return FloatConversion.defaultNaN(format);
    }
    int unit =
        Math.max(exponent + significand.bitLength() - format.precision(), format.leastExponent());
    BigInteger kept = without(unit - exponent, mode);
    int carry = kept.bitLength() > format.precision() ? 1 : 0;
    return new Dyadic(negative, kept.shiftRight(carry), unit + carry).encode(format, mode);
  }

  /** Returns the significand, which is not zero, rounded to lose some low bits. */
  private BigInteger without(int dropped, RoundingMode mode) {
    BigInteger kept = significand.shiftRight(dropped);
    return significand.getLowestSetBit() < dropped && roundsAway(mode, dropped)
        ? kept.add(BigInteger.ONE)
        : kept;
  }

  /** Whether dropping low bits, not all of them zero, increases the size of what is kept. */
  private boolean roundsAway(RoundingMode mode, int dropped) {
    boolean halfOrMore = significand.testBit(dropped - 1);
    boolean tie = significand.getLowestSetBit() == dropped - 1;
    return switch (mode) {
      case HALF_EVEN -> tie ? significand.testBit(dropped) : halfOrMore;
      case HALF_UP -> halfOrMore;
      case HALF_DOWN -> halfOrMore && !tie;
      case UP, DOWN, CEILING, FLOOR -> !truncates(mode);
      case UNNECESSARY -> throw new ArithmeticException("the value needs rounding");
    };
  }

  private boolean truncates(RoundingMode mode) {
    return mode == RoundingMode.DOWN
        || mode == (negative ? RoundingMode.CEILING : RoundingMode.FLOOR);
  }

  /** Packs a number that has the precision of the format but may be beyond its range. */
  private FloatValue encode(FloatFormat format, RoundingMode mode) {
    if (format.isNarrow()) {
      long largest = NarrowBits.largest(format);
      int topExponent = NarrowBits.exponent(format, largest);
      long size = significand.longValue();
      if (exponent < topExponent
          || (exponent == topExponent && size <= NarrowBits.significand(format, largest))) {
        return new FloatValue(format, 0, NarrowBits.round(format, negative, size, exponent));
      }
    } else {
      boolean normal = significand.bitLength() == format.precision();
      int field = normal ? exponent - format.leastExponent() + 1 : 0;
      if (field < WideBits.SPECIAL_FIELD) {
        return WideBits.encode(format, negative, field, significand);
      }
    }
    return truncates(mode)
        ? FloatConversion.largest(format, negative)
        : FloatConversion.overflow(format, negative);
  }
}
