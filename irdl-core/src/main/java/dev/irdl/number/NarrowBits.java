package dev.irdl.number;

import dev.irdl.number.FloatFormat.Specials;

/**
 * The encoding of formats up to 64 bits, worked on in a {@code long} so that nothing is allocated.
 *
 * <p>A <em>magnitude</em> is a bit pattern without its sign. Finite magnitudes count up in the
 * order of their values, so a carry out of the fraction moves into the exponent by itself.
 */
final class NarrowBits {
  private NarrowBits() {}

  static long signBit(FloatFormat format) {
    return format.hasSign() ? 1L << (format.width() - 1) : 0;
  }

  static long allOnes(FloatFormat format) {
    return -1L >>> (Long.SIZE - format.width());
  }

  static long magnitude(FloatFormat format, long bits) {
    return bits & allOnes(format) & ~signBit(format);
  }

  static boolean isNegative(FloatFormat format, long bits) {
    return (bits & signBit(format)) != 0;
  }

  static long largest(FloatFormat format) {
    long ones = magnitude(format, -1);
    return switch (format.specials()) {
      case IEEE -> ones - (1L << format.fractionBits());
      case NAN_IS_ALL_ONES -> ones - 1;
      case NONE, NAN_IS_MINUS_ZERO -> ones;
    };
  }

  static boolean isFinite(FloatFormat format, long bits) {
    return format.specials() == Specials.NAN_IS_MINUS_ZERO
        ? bits != signBit(format)
        : magnitude(format, bits) <= largest(format);
  }

  static boolean isInfinite(FloatFormat format, long bits) {
    return format.hasInfinity() && magnitude(format, bits) == largest(format) + 1;
  }

  /**
   * The integer {@code s} for which a finite value is {@code s * 2^exponent}, ignoring its sign.
   */
  static long significand(FloatFormat format, long bits) {
    long magnitude = magnitude(format, bits);
    long leadingBit = 1L << format.fractionBits();
    boolean subnormal = magnitude < leadingBit && format.hasZero();
    return subnormal ? magnitude : leadingBit | (magnitude & (leadingBit - 1));
  }

  static int exponent(FloatFormat format, long bits) {
    int field = (int) (magnitude(format, bits) >>> format.fractionBits());
    return format.leastExponent() + (format.hasZero() ? Math.max(field - 1, 0) : field);
  }

  /** The default NaN, or zero in a format that has none. */
  static long nan(FloatFormat format) {
    return switch (format.specials()) {
      case IEEE -> (largest(format) + 1) | (1L << (format.fractionBits() - 1));
      case NAN_IS_ALL_ONES -> largest(format) + 1;
      case NAN_IS_MINUS_ZERO -> signBit(format);
      case NONE -> 0;
    };
  }

  /** Infinity, else NaN, else the largest value: whichever the format has. */
  static long overflow(FloatFormat format, boolean negative) {
    long positive = format.hasNaN() ? largest(format) + 1 : largest(format);
    return negative ? positive | signBit(format) : positive;
  }

  static long withSign(FloatFormat format, boolean negative, long magnitude) {
    if (negative && !format.hasSign()) {
      return nan(format);
    }
    boolean signed = negative && (magnitude != 0 || format.hasNegativeZero());
    return signed ? magnitude | signBit(format) : magnitude;
  }

  /** Rounds {@code significand * 2^exponent} to nearest even. The significand is below 2^62. */
  static long round(FloatFormat format, boolean negative, long significand, int exponent) {
    if (significand == 0) {
      return negative && format.hasNegativeZero() ? signBit(format) : 0;
    }
    int length = Long.SIZE - Long.numberOfLeadingZeros(significand);
    int unit = Math.max(exponent + length - format.precision(), format.leastExponent());
    int dropped = Math.min(unit - exponent, Long.SIZE - 1);
    long kept;
    if (dropped <= 0) {
      kept = significand << -dropped;
    } else {
      long odd = (significand >>> dropped) & 1;
      kept = (significand + (1L << (dropped - 1)) - 1 + odd) >>> dropped;
    }
    int binades = unit - format.leastExponent();
    if (binades > largest(format) >>> format.fractionBits()) {
      return overflow(format, negative);
    }
    long magnitude = ((long) binades << format.fractionBits()) + kept;
    if (!format.hasZero()) {
      magnitude = Math.max(magnitude - 1, 0);
    }
    return Long.compareUnsigned(magnitude, largest(format)) > 0
        ? overflow(format, negative)
        : withSign(format, negative, magnitude);
  }

  /** Rounds a double that is not a NaN to nearest even. */
  static long fromDouble(FloatFormat format, double value) {
    long bits = Double.doubleToRawLongBits(value);
    if (format == FloatFormat.F64) {
      return bits;
    }
    if (format == FloatFormat.F32) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    }
    // An infinity decodes as 2^1024, which overflows every smaller format.
    return round(
        format, bits < 0, significand(FloatFormat.F64, bits), exponent(FloatFormat.F64, bits));
  }

  /** The value of bits that are not a NaN. */
  static double toDouble(FloatFormat format, long bits) {
    if (format == FloatFormat.F64) {
      return Double.longBitsToDouble(bits);
    }
    if (format == FloatFormat.F32) {
      return Float.intBitsToFloat((int) bits);
    }
    double size =
        isInfinite(format, bits)
            ? Double.POSITIVE_INFINITY
            : Math.scalb((double) significand(format, bits), exponent(format, bits));
    return isNegative(format, bits) ? -size : size;
  }
}
