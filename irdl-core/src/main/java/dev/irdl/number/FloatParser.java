package dev.irdl.number;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads unsigned decimal literals, in time linear in their length. */
final class FloatParser {
  /** As many digits as always fit a long. */
  private static final int LONG_DIGITS = 18;

  /** As many digits as it takes to tell any two doubles apart. */
  private static final int DOUBLE_DIGITS = 17;

  /** No midpoint between two floats has this many digits, so later ones only break ties. */
  private static final int DECISIVE_DIGITS = 11_600;

  /** Past this power of ten, in either direction, a long's digits are out of a double's range. */
  private static final int DOUBLE_RANGE = 350;

  /** Past this power of ten, in either direction, a number is out of every format's range. */
  private static final int WIDE_RANGE = 5000;

  /**
   * An exponent is read no further than this: no literal has enough digits to bring one back into
   * range.
   */
  private static final long EXPONENT_LIMIT = 1L << 40;

  private static final double[] EXACT_POWERS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  private FloatParser() {}

  static double parseDouble(byte[] text, int from, int to) {
    int point = skipDigits(text, from, to);
    if (point == from || point == to || text[point] != '.') {
      throw malformed(text, from, to);
    }
    int end = skipDigits(text, point + 1, to);
    long digits = 0;
    int count = 0;
    int at = from;
    for (; at < end && count < LONG_DIGITS; at++) {
      if (at != point) {
        digits = digits * 10 + (text[at] - '0');
        count += Long.signum(digits);
      }
    }
    long exponent = exponent(text, from, end, to) + placeBefore(at, point);
    if (digits == 0) {
      return 0;
    }
    int tens = (int) clamp(exponent, DOUBLE_RANGE);
    double nearest = nearestDouble(digits, tens);
    if (at == end || nearest == nearestDouble(digits + 1, tens)) {
      return nearest;
    }
    return parseExactly(FloatFormat.F64, text, from, to).toDouble();
  }

  /** Reads an f80 or f128, by the rule that {@link FloatFormat#parse} states. */
  static FloatValue parseWide(FloatFormat format, byte[] text, int from, int to) {
    double nearest = parseDouble(text, from, to);
    FloatValue exact = parseExactly(format, text, from, to);
    boolean suitsDouble =
        nearest >= Double.MIN_NORMAL
            && nearest <= Double.MAX_VALUE
            && significantDigits(text, from, to) <= DOUBLE_DIGITS;
    return suitsDouble && !printsAs(exact, text, from, to) ? FloatValue.of(format, nearest) : exact;
  }

  private static double nearestDouble(long digits, int tens) {
    if (digits < 1L << FloatFormat.F64.precision() && Math.abs(tens) < EXACT_POWERS.length) {
      // Both operands are exact, so the hardware rounds just once.
      double exact = (double) digits;
      return tens < 0 ? exact / EXACT_POWERS[-tens] : exact * EXACT_POWERS[tens];
    }
    return Double.longBitsToDouble(DecimalScaling.round(FloatFormat.F64, digits, tens));
  }

  private static FloatValue parseExactly(FloatFormat format, byte[] text, int from, int to) {
    int point = skipDigits(text, from, to);
    int end = skipDigits(text, point + 1, to);
    int at = skipZeros(text, from, end);
    if (at == end) {
      return FloatValue.ofBits(format, 0);
    }
    StringBuilder digits = new StringBuilder();
    for (; at < end && digits.length() < DECISIVE_DIGITS; at++) {
      if (at != point) {
        digits.append((char) text[at]);
      }
    }
    long size = exponent(text, from, end, to) + placeBefore(at, point) + digits.length();
    if (skipZeros(text, at, end) < end) {
      digits.append('1');
    }
    int tens = (int) clamp(size, WIDE_RANGE) - digits.length();
    return DecimalScaling.round(format, new BigInteger(digits.toString()), tens);
  }

  private static boolean printsAs(FloatValue value, byte[] text, int from, int to) {
    byte[] printed = new byte[FloatFormat.MAX_TEXT_LENGTH];
    return Arrays.equals(printed, 0, FloatPrinter.print(value, printed, 0), text, from, to);
  }

  /** Counts from the first to the last nonzero digit of a literal that has one. */
  private static int significantDigits(byte[] text, int from, int to) {
    int point = skipDigits(text, from, to);
    int first = skipZeros(text, from, to);
    int last = skipDigits(text, point + 1, to) - 1;
    while (last == point || text[last] == '0') {
      last--;
    }
    return first < point && point < last ? last - first : last - first + 1;
  }

  /** The decimal exponent of the digit before {@code at}: 0 for units, -1 for tenths. */
  private static int placeBefore(int at, int point) {
    return at <= point ? point - at : point + 1 - at;
  }

  /** Reads the exponent, if any, that follows the digits ending at {@code end}. */
  private static long exponent(byte[] text, int from, int end, int to) {
    if (end == to) {
      return 0;
    }
    int at = end + 1;
    boolean negative = at < to && text[at] == '-';
    if (negative || (at < to && text[at] == '+')) {
      at++;
    }
    if ((text[end] != 'e' && text[end] != 'E') || at == to || skipDigits(text, at, to) != to) {
      throw malformed(text, from, to);
    }
    long exponent = 0;
    for (; at < to && exponent < EXPONENT_LIMIT; at++) {
      exponent = exponent * 10 + (text[at] - '0');
    }
    return negative ? -exponent : exponent;
  }

  private static int skipDigits(byte[] text, int from, int to) {
    int at = from;
    while (at < to && text[at] >= '0' && text[at] <= '9') {
      at++;
    }
    return at;
  }

  /** Skips zeros, and the point if it is among them. */
  private static int skipZeros(byte[] text, int from, int to) {
    int at = from;
    while (at < to && (text[at] == '0' || text[at] == '.')) {
      at++;
    }
    return at;
  }

  private static long clamp(long value, int limit) {
    return Math.max(-limit, Math.min(value, limit));
  }

  private static NumberFormatException malformed(byte[] text, int from, int to) {
    String literal = new String(text, from, to - from, StandardCharsets.UTF_8);
    return new NumberFormatException("'" + literal + "' is not a decimal float literal");
  }
}
