package dev.irdl.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Chooses the digits and the form of a literal.
 *
 * <p>MLIR's digits are not always the nearest. It takes the value's whole decimal expansion as an
 * integer, cuts off as many digits as the integer's length in bits suggests are surplus, and rounds
 * half up only if too many are still left. So the last digit is sometimes truncated. To print the
 * same text, this class works out where that cut falls, though without building the expansion.
 */
final class FloatPrinter {
  private static final int SHORT_DIGITS = 6;
  private static final String HEX_DIGITS = "0123456789ABCDEF";

  private FloatPrinter() {}

  static int print(FloatValue value, byte[] out, int at) {
    if (value.format().isNarrow()) {
      return printNarrow(value.format(), value.lowBits(), out, at);
    }
    if (value.isFinite()) {
      int start = sign(value.isNegative(), out, at);
      FloatValue size = value.isNegative() ? value.negate() : value;
      int end = value.isZero() ? zero(out, start) : wideDecimal(size, out, start);
      if (end != DecimalLayout.NO_POINT) {
        return end;
      }
    }
    return hex(value.highBits(), value.lowBits(), out, at);
  }

  static int printNarrow(FloatFormat format, long bits, byte[] out, int at) {
    if (NarrowBits.isFinite(format, bits)) {
      int start = sign(NarrowBits.isNegative(format, bits), out, at);
      int end = narrowDecimal(format, NarrowBits.magnitude(format, bits), out, start);
      if (end != DecimalLayout.NO_POINT) {
        return end;
      }
    }
    return hex(0, bits, out, at);
  }

  private static int narrowDecimal(FloatFormat format, long magnitude, byte[] out, int at) {
    long significand = NarrowBits.significand(format, magnitude);
    if (significand == 0) {
      return zero(out, at);
    }
    int zeros = Long.numberOfTrailingZeros(significand);
    long odd = significand >>> zeros;
    int twos = NarrowBits.exponent(format, magnitude) + zeros;
    int decimals = Math.max(-twos, 0);
    int expansionBits = DecimalScaling.bitLength(odd, decimals) + twos;

    int tens = surplusDigits(expansionBits, SHORT_DIGITS) - decimals;
    long digits = DecimalScaling.floor(odd, twos, -tens);
    int excess = Math.max(DecimalLayout.digitCount(digits) - SHORT_DIGITS, 0);
    digits = dropDigits(digits, excess);
    boolean isShort = DecimalScaling.round(format, digits, tens + excess) == magnitude;
    int maxDigits = longDigits(format);
    if (!isShort) {
      tens = surplusDigits(expansionBits, maxDigits) - decimals;
      digits = DecimalScaling.floor(odd, twos, -tens);
      excess = Math.max(DecimalLayout.digitCount(digits) - maxDigits, 0);
      digits = dropDigits(digits, excess);
    }
    tens += excess;

    int end = DecimalLayout.digits(out, at, digits, DecimalLayout.digitCount(digits));
    for (; out[end - 1] == '0'; end--) {
      tens++;
    }
    return isShort
        ? DecimalLayout.shortForm(out, at, end, tens)
        : DecimalLayout.longForm(out, at, end, tens, maxDigits);
  }

  /** Drops the last digits, rounding half up. */
  private static long dropDigits(long digits, int count) {
    if (count == 0) {
      return digits;
    }
    long rest = digits;
    for (int i = 1; i < count; i++) {
      rest /= 10;
    }
    return (rest + 5) / 10;
  }

  private static int wideDecimal(FloatValue size, byte[] out, int at) {
    FloatFormat format = size.format();
    BigDecimal decimal = wideDigits(size, SHORT_DIGITS);
    boolean isShort =
        DecimalScaling.round(format, decimal.unscaledValue(), -decimal.scale()).equals(size);
    if (!isShort) {
      decimal = wideDigits(size, longDigits(format));
    }
    String digits = decimal.unscaledValue().toString();
    int end = at;
    for (int i = 0; i < digits.length(); i++) {
      out[end++] = (byte) digits.charAt(i);
    }
    return isShort
        ? DecimalLayout.shortForm(out, at, end, -decimal.scale())
        : DecimalLayout.longForm(out, at, end, -decimal.scale(), longDigits(format));
  }

  private static BigDecimal wideDigits(FloatValue size, int maxDigits) {
    Dyadic exact = Dyadic.of(size);
    int decimals = Math.max(-exact.exponent() - exact.significand().getLowestSetBit(), 0);
    BigInteger expansion = DecimalScaling.floor(exact.significand(), exact.exponent(), decimals);
    int surplus = surplusDigits(expansion.bitLength(), maxDigits);
    return new BigDecimal(DecimalScaling.floor(expansion, 0, -surplus), decimals - surplus)
        .round(new MathContext(maxDigits, RoundingMode.HALF_UP))
        .stripTrailingZeros();
  }

  /** How many digits are cut off an expansion of the given length without any rounding. */
  private static int surplusDigits(int expansionBits, int maxDigits) {
    int neededBits = (maxDigits * 196 + 58) / 59;
    return digitsIn(Math.max(expansionBits - neededBits, 0));
  }

  /** Enough digits to tell all values of the format apart. */
  private static int longDigits(FloatFormat format) {
    return digitsIn(format.precision()) + 2;
  }

  /**
   * Converts bits to decimal digits. To match MLIR's text it needs MLIR's approximation of
   * log10(2).
   */
  private static int digitsIn(int bits) {
    return bits * 59 / 196;
  }

  private static int sign(boolean negative, byte[] out, int at) {
    if (!negative) {
      return at;
    }
    out[at] = '-';
    return at + 1;
  }

  private static int zero(byte[] out, int at) {
    out[at] = '0';
    return DecimalLayout.shortForm(out, at, at + 1, 0);
  }

  private static int hex(long high, long low, byte[] out, int at) {
    int length =
        high == 0 ? DecimalScaling.bitLength(low) : Long.SIZE + DecimalScaling.bitLength(high);
    int end = at;
    out[end++] = '0';
    out[end++] = 'x';
    for (int shift = (length - 1) / 4 * 4; shift >= 0; shift -= 4) {
      long word = shift < Long.SIZE ? low >>> shift : high >>> (shift - Long.SIZE);
      out[end++] = (byte) HEX_DIGITS.charAt((int) word & 0xF);
    }
    return end;
  }
}
