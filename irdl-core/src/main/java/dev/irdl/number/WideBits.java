package dev.irdl.number;

import java.math.BigInteger;

/**
 * The encoding of f80 and f128. Both have a sign, a 15-bit exponent field and a fraction; f80 also
 * stores the leading bit of the significand, between the last two.
 */
final class WideBits {
  /** The exponent field of infinities and NaNs. */
  static final int SPECIAL_FIELD = 0x7FFF;

  private static final int FIELD_BITS = 15;

  private WideBits() {}

  static int field(FloatValue value) {
    return (int) (value.highBits() >>> (signPosition(value.format()) - FIELD_BITS)) & SPECIAL_FIELD;
  }

  static long signBit(FloatFormat format) {
    return 1L << signPosition(format);
  }

  /** The place of the sign in the upper word. */
  private static int signPosition(FloatFormat format) {
    return format.width() - Long.SIZE - 1;
  }

  static boolean isInfinite(FloatValue value) {
    return field(value) == SPECIAL_FIELD
        && significand(value).equals(BigInteger.ONE.shiftLeft(value.format().fractionBits()));
  }

  static BigInteger significand(FloatValue value) {
    FloatFormat format = value.format();
    BigInteger stored = lowBits(value.bits(), storedBits(format));
    boolean implicitOne = format == FloatFormat.F128 && field(value) != 0;
    return implicitOne ? stored.setBit(format.fractionBits()) : stored;
  }

  static int exponent(FloatValue value) {
    return value.format().leastExponent() + Math.max(field(value) - 1, 0);
  }

  /** Packs the parts. The significand includes its leading bit. */
  static FloatValue encode(
      FloatFormat format, boolean negative, int field, BigInteger significand) {
    int stored = storedBits(format);
    long top = negative ? field | (1 << FIELD_BITS) : field;
    BigInteger bits = BigInteger.valueOf(top).shiftLeft(stored).or(lowBits(significand, stored));
    return new FloatValue(format, bits.shiftRight(Long.SIZE).longValue(), bits.longValue());
  }

  static FloatValue infinity(FloatFormat format, boolean negative) {
    return encode(format, negative, SPECIAL_FIELD, BigInteger.ONE.shiftLeft(format.fractionBits()));
  }

  /**
   * Rewrites an f80 whose leading bit contradicts its exponent field to what the x87 takes it for:
   * a number of the lowest binade if the bit should have been clear, and otherwise a NaN.
   */
  static FloatValue canonical(FloatValue value) {
    boolean leadingBit = value.lowBits() < 0;
    if (value.format() != FloatFormat.F80 || leadingBit == (field(value) != 0)) {
      return value;
    }
    int field = leadingBit ? 1 : SPECIAL_FIELD;
    return new FloatValue(FloatFormat.F80, value.highBits() | field, value.lowBits());
  }

  static BigInteger lowBits(BigInteger value, int count) {
    return value.and(BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE));
  }

  private static int storedBits(FloatFormat format) {
    return format.width() - 1 - FIELD_BITS;
  }
}
