package dev.irdl.number;

/** A binary floating-point format. There is one for each float type of MLIR. */
public enum FloatFormat {
  /** 4 bits, finite values only, up to 6. */
  F4E2M1FN("f4E2M1FN", 4, 2, 1, Specials.NONE),
  /** 6 bits, finite values only, up to 7.5. */
  F6E2M3FN("f6E2M3FN", 6, 4, 1, Specials.NONE),
  /** 6 bits, finite values only, up to 28. */
  F6E3M2FN("f6E3M2FN", 6, 3, 3, Specials.NONE),
  /** 8 bits with infinities and NaNs, up to 57344. */
  F8E5M2("f8E5M2", 8, 3, 15, Specials.IEEE),
  /** 8 bits with infinities and NaNs, up to 240. */
  F8E4M3("f8E4M3", 8, 4, 7, Specials.IEEE),
  /** 8 bits with a NaN of each sign and no infinity, up to 448. */
  F8E4M3FN("f8E4M3FN", 8, 4, 7, Specials.NAN_IS_ALL_ONES),
  /** 8 bits with one NaN, one zero and no infinity, up to 57344. */
  F8E5M2FNUZ("f8E5M2FNUZ", 8, 3, 16, Specials.NAN_IS_MINUS_ZERO),
  /** 8 bits with one NaN, one zero and no infinity, up to 240. */
  F8E4M3FNUZ("f8E4M3FNUZ", 8, 4, 8, Specials.NAN_IS_MINUS_ZERO),
  /** 8 bits with one NaN, one zero and no infinity, up to 30. */
  F8E4M3B11FNUZ("f8E4M3B11FNUZ", 8, 4, 11, Specials.NAN_IS_MINUS_ZERO),
  /** 8 bits with infinities and NaNs, up to 15.5. */
  F8E3M4("f8E3M4", 8, 5, 3, Specials.IEEE),
  /** 8 bits of exponent: a power of two or NaN, with no sign and no zero. */
  F8E8M0FNU("f8E8M0FNU", 8, 1, 127, Specials.NAN_IS_ALL_ONES),
  /** The upper 16 bits of {@link #F32}. */
  BF16("bf16", 16, 8, 127, Specials.IEEE),
  /** IEEE 754 binary16. */
  F16("f16", 16, 11, 15, Specials.IEEE),
  /** 19 bits with the range of {@link #F32} and the precision of {@link #F16}. */
  TF32("tf32", 19, 11, 127, Specials.IEEE),
  /** IEEE 754 binary32, Java's {@code float}. */
  F32("f32", 32, 24, 127, Specials.IEEE),
  /** IEEE 754 binary64, Java's {@code double}. */
  F64("f64", 64, 53, 1023, Specials.IEEE),
  /** The x87 extended format, which stores the leading bit of its significand. */
  F80("f80", 80, 64, 16383, Specials.IEEE),
  /** IEEE 754 binary128. */
  F128("f128", 128, 113, 16383, Specials.IEEE);

  /** Which bit patterns are not finite numbers. */
  enum Specials {
    NONE,
    /** The highest exponent holds the infinities and the NaNs. */
    IEEE,
    NAN_IS_ALL_ONES,
    NAN_IS_MINUS_ZERO
  }

  /** The room that printing needs in its buffer, enough for any literal of any format. */
  public static final int MAX_TEXT_LENGTH = 48;

  private final String keyword;
  private final int width;
  private final int precision;
  private final int bias;
  private final Specials specials;

  FloatFormat(String keyword, int width, int precision, int bias, Specials specials) {
    this.keyword = keyword;
    this.width = width;
    this.precision = precision;
    this.bias = bias;
    this.specials = specials;
  }

  /** Returns the name of the type in IR text, such as {@code f8E4M3FN}. */
  public String keyword() {
    return keyword;
  }

  /** Returns the number of bits in a value. */
  public int width() {
    return width;
  }

  /** Returns the number of bits in the significand, counting the leading one. */
  public int precision() {
    return precision;
  }

  /** Returns whether the format has infinities. */
  public boolean hasInfinity() {
    return specials == Specials.IEEE;
  }

  /** Returns whether the format has a NaN. */
  public boolean hasNaN() {
    return specials != Specials.NONE;
  }

  /** Returns whether the format has negative values, as all but {@link #F8E8M0FNU} do. */
  public boolean hasSign() {
    return this != F8E8M0FNU;
  }

  /** Returns whether the format has a zero, as all but {@link #F8E8M0FNU} do. */
  public boolean hasZero() {
    return this != F8E8M0FNU;
  }

  /** Returns whether the format has a zero of each sign. */
  public boolean hasNegativeZero() {
    return hasZero() && specials != Specials.NAN_IS_MINUS_ZERO;
  }

  Specials specials() {
    return specials;
  }

  /** Whether the bits fit a {@code long}. Every value of such a format is also a double. */
  boolean isNarrow() {
    return width <= Long.SIZE;
  }

  int fractionBits() {
    return precision - 1;
  }

  /** The binary exponent of the least positive value. */
  int leastExponent() {
    return hasZero() ? 1 - bias - fractionBits() : -bias;
  }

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
  public FloatValue parse(boolean negative, byte[] text, int from, int to) {
    if (isNarrow()) {
      return new FloatValue(this, 0, parseBits(negative, text, from, to));
    }
    FloatValue size = FloatParser.parseWide(this, text, from, to);
    return negative ? size.negate() : size;
  }

  /**
   * Returns the bits of what {@link #parse} returns, normally without allocating.
   *
   * @throws IllegalArgumentException if the format is wider than 64 bits
   */
  public long parseBits(boolean negative, byte[] text, int from, int to) {
    requireNarrow();
    double size = FloatParser.parseDouble(text, from, to);
    return NarrowBits.fromDouble(this, negative ? -size : size);
  }

  /**
   * Writes the literal for the given bits at {@code out[at]}, normally without allocating, and
   * returns its end. Bits beyond the format's width are ignored. The buffer needs {@link
   * #MAX_TEXT_LENGTH} bytes of room, any of which may be overwritten.
   *
   * @throws IllegalArgumentException if the format is wider than 64 bits
   */
  public int printBits(long bits, byte[] out, int at) {
    requireNarrow();
    return FloatPrinter.printNarrow(this, bits & NarrowBits.allOnes(this), out, at);
  }

  private void requireNarrow() {
    if (!isNarrow()) {
      throw new IllegalArgumentException("the bits of " + keyword() + " do not fit a long");
    }
  }
}
