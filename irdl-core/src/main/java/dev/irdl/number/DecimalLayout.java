package dev.irdl.number;

/**
 * Turns bare digits in a buffer into a literal, in place. Each method takes the digits {@code
 * out[at, end)}, which have no trailing zero, and the decimal exponent of the last one: for 12.5,
 * "125" and -1.
 */
final class DecimalLayout {
  /** Says that the literal would have no point, and so would read as an integer. */
  static final int NO_POINT = -1;

  private static final int SHORT_DECIMALS = 6;

  /** The most zeros that are written out rather than folded into an exponent. */
  private static final int MAX_ZEROS = 3;

  private DecimalLayout() {}

  /** Writes the form {@code 1.500000e+00} and returns its end. */
  static int shortForm(byte[] out, int at, int end, int tens) {
    int next = insertPoint(out, at + 1, end);
    while (next < at + 2 + SHORT_DECIMALS) {
      out[next++] = '0';
    }
    return exponent(out, next, 'e', tens + end - at - 1, 2);
  }

  /**
   * Writes a form like {@code 12.5} or {@code 1.25E-7} and returns its end or {@link #NO_POINT}.
   */
  static int longForm(byte[] out, int at, int end, int tens, int maxDigits) {
    int count = end - at;
    int whole = count + tens;
    if (tens >= 0) {
      if (tens <= MAX_ZEROS && whole <= maxDigits) {
        return NO_POINT;
      }
    } else if (whole > 0) {
      return insertPoint(out, at + whole, end);
    } else if (1 - whole <= MAX_ZEROS) {
      int prefix = 2 - whole;
      System.arraycopy(out, at, out, at + prefix, count);
      for (int i = 0; i < prefix; i++) {
        out[at + i] = (byte) (i == 1 ? '.' : '0');
      }
      return end + prefix;
    }
    int next = insertPoint(out, at + 1, end);
    if (count == 1) {
      out[next++] = '0';
    }
    return exponent(out, next, 'E', whole - 1, 1);
  }

  /** Writes the last {@code count} digits of a number and returns their end. */
  static int digits(byte[] out, int at, long value, int count) {
    long rest = value;
    int next = at + count;
    // Two digits at a time halve the chain of dependent divisions.
    while (next - at >= 2) {
      int pair = (int) (rest % 100);
      rest /= 100;
      out[--next] = (byte) ('0' + pair % 10);
      out[--next] = (byte) ('0' + pair / 10);
    }
    if (next > at) {
      out[at] = (byte) ('0' + rest);
    }
    return at + count;
  }

  static int digitCount(long value) {
    int count = 1;
    for (long limit = 10; count < 19 && value >= limit; limit *= 10) {
      count++;
    }
    return count;
  }

  private static int insertPoint(byte[] out, int point, int end) {
    System.arraycopy(out, point, out, point + 1, end - point);
    out[point] = '.';
    return end + 1;
  }

  private static int exponent(byte[] out, int at, char letter, int exponent, int minDigits) {
    out[at] = (byte) letter;
    out[at + 1] = (byte) (exponent < 0 ? '-' : '+');
    int size = Math.abs(exponent);
    return digits(out, at + 2, size, Math.max(digitCount(size), minDigits));
  }
}
