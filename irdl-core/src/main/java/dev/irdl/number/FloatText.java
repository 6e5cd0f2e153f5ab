package dev.irdl.number;

/**
 * Reads and writes float literals as ASCII bytes.
 *
 * <p>A value prints as in MLIR: like {@code 1.500000e+00} if six significant digits identify it,
 * otherwise with as many as its format may need. NaNs, infinities and whole numbers that would then
 * have no decimal point print as their bits, like {@code 0x7FC00000}. Every printed decimal reads
 * back as the same value.
 */
public final class FloatText {
  /** The room that printing needs in its buffer, enough for any literal of any format. */
  public static final int MAX_LENGTH = 48;

  private FloatText() {}

  /**
   * Reads the unsigned decimal literal in {@code text[from, to)}: digits, a point, any further
   * digits and an optional exponent.
   *
   * <p>As in MLIR, the literal is rounded to a double and that to the format, with out-of-range
   * results as {@link FloatValue} describes. An f80 or f128 literal is instead rounded directly
   * when a double would lose what it says: when it has more than 17 significant digits, is outside
   * the range of normal doubles, or is the very text that the directly rounded value prints as.
   *
   * @param negative whether a minus sign came before the literal
   * @throws NumberFormatException if the text is not such a literal
   */
  public static FloatValue parse(
      FloatFormat format, boolean negative, byte[] text, int from, int to) {
    if (format.isNarrow()) {
      return new FloatValue(format, 0, parseBits(format, negative, text, from, to));
    }
    FloatValue size = FloatParser.parseWide(format, text, from, to);
    return negative ? size.negate() : size;
  }

  /**
   * Returns the bits of what {@link #parse} returns, normally without allocating.
   *
   * @throws IllegalArgumentException if the format is wider than 64 bits
   */
  public static long parseBits(
      FloatFormat format, boolean negative, byte[] text, int from, int to) {
    requireNarrow(format);
    double size = FloatParser.parseDouble(text, from, to);
    return NarrowBits.fromDouble(format, negative ? -size : size);
  }

  /**
   * Writes the literal for the given bits at {@code out[at]}, normally without allocating, and
   * returns its end. Bits beyond the format's width are ignored. The buffer needs {@link
   * #MAX_LENGTH} bytes of room, any of which may be overwritten.
   *
   * @throws IllegalArgumentException if the format is wider than 64 bits
   */
  public static int print(FloatFormat format, long bits, byte[] out, int at) {
    requireNarrow(format);
    return FloatPrinter.printNarrow(format, bits & NarrowBits.allOnes(format), out, at);
  }

  /** Writes the literal for a value of any format, as the other {@code print} does. */
  public static int print(FloatValue value, byte[] out, int at) {
    return FloatPrinter.print(value, out, at);
  }

  private static void requireNarrow(FloatFormat format) {
    if (!format.isNarrow()) {
      throw new IllegalArgumentException("the bits of " + format.keyword() + " do not fit a long");
    }
  }
}
