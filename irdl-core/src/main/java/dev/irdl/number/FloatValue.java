package dev.irdl.number;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable floating-point value: a format and a bit pattern.
 *
 * <p>Values are equal when their formats and bits are, so a NaN equals itself and the two zeros
 * differ. {@link #compare} gives the numeric order.
 *
 * <p>Arithmetic follows IEEE 754, rounds to nearest even and gives the same bits on every machine.
 * Both operands must have the same format. If an operand is a NaN, the result is the first such
 * operand, made quiet. Where a format lacks the result, another value takes its place:
 *
 * <ul>
 *   <li>without infinities, NaN; or without that too, the largest value of the right sign;
 *   <li>without a NaN, zero;
 *   <li>without a zero, the least value;
 *   <li>without a sign, NaN for a negative result.
 * </ul>
 */
public final class FloatValue {
  private final FloatFormat format;
  private final long high;
  private final long low;

  FloatValue(FloatFormat format, long high, long low) {
    this.format = format;
    this.high = high;
    this.low = low;
  }

  /** Returns the value with the given unsigned bits. Bits beyond the format's width are ignored. */
  public static FloatValue ofBits(FloatFormat format, long bits) {
    return format.isNarrow()
        ? new FloatValue(format, 0, bits & NarrowBits.allOnes(format))
        : WideBits.canonical(new FloatValue(format, 0, bits));
  }

  /**
   * Returns the value with the given bits. Bits beyond the format's width are ignored. An f80 whose
   * stored leading bit contradicts its exponent gets the exponent of the value that it stands for.
   */
  public static FloatValue ofBits(FloatFormat format, BigInteger bits) {
    if (format.isNarrow()) {
      return ofBits(format, bits.longValue());
    }
    long high = WideBits.lowBits(bits, format.width()).shiftRight(Long.SIZE).longValue();
    return WideBits.canonical(new FloatValue(format, high, bits.longValue()));
  }

  /** Returns the value nearest to a double, with ties to even. */
  public static FloatValue of(FloatFormat format, double value) {
    if (format.isNarrow() && !Double.isNaN(value)) {
      return new FloatValue(format, 0, NarrowBits.fromDouble(format, value));
    }
    return ofBits(FloatFormat.F64, Double.doubleToRawLongBits(value))
        .convert(format, RoundingMode.HALF_EVEN);
  }

  /** Returns the value nearest to an integer, with ties to even. */
  public static FloatValue ofInteger(FloatFormat format, BigInteger value) {
    return Dyadic.of(value, 0).round(format, RoundingMode.HALF_EVEN);
  }

  /** Returns the format. */
  public FloatFormat format() {
    return format;
  }

  /** Returns the bit pattern as a non-negative integer. */
  public BigInteger bits() {
    if (high == 0 && low >= 0) {
      return BigInteger.valueOf(low);
    }
    return new BigInteger(
        1, ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array());
  }

  /** Returns the low 64 bits, which are all of them except in f80 and f128. */
  public long lowBits() {
    return low;
  }

  long highBits() {
    return high;
  }

  /** Returns the nearest double, which is exact for the numbers of formats up to 64 bits. */
  public double toDouble() {
    return format.isNarrow() && !isNaN()
        ? NarrowBits.toDouble(format, low)
        : Double.longBitsToDouble(convert(FloatFormat.F64, RoundingMode.HALF_EVEN).low);
  }

  /** Returns the value rounded toward zero, or nothing for a NaN or an infinity. */
  public Optional<BigInteger> toBigInteger() {
    return isFinite() ? Optional.of(Dyadic.of(this).inUnits(0)) : Optional.empty();
  }

  /** Returns whether this is neither a NaN nor an infinity. */
  public boolean isFinite() {
    return format.isNarrow()
        ? NarrowBits.isFinite(format, low)
        : WideBits.field(this) != WideBits.SPECIAL_FIELD;
  }

  /** Returns whether this is a NaN, quiet or signaling. */
  public boolean isNaN() {
    return !isFinite() && !isInfinite();
  }

  /** Returns whether this is an infinity of either sign. */
  public boolean isInfinite() {
    return format.isNarrow() ? NarrowBits.isInfinite(format, low) : WideBits.isInfinite(this);
  }

  /** Returns whether this is a zero of either sign. */
  public boolean isZero() {
    return format.isNarrow()
        ? isFinite() && NarrowBits.significand(format, low) == 0
        : low == 0 && (high & ~WideBits.signBit(format)) == 0;
  }

  /** Returns whether this is finite, and neither zero nor subnormal. */
  public boolean isNormal() {
    return isFinite() && Dyadic.of(this).significand().bitLength() == format.precision();
  }

  /** Returns whether the sign bit is set, as it can also be in a zero or a NaN. */
  public boolean isNegative() {
    return format.isNarrow()
        ? NarrowBits.isNegative(format, low)
        : (high & WideBits.signBit(format)) != 0;
  }

  /** Returns this with the other sign. A zero or NaN that has no counterpart stays as it is. */
  public FloatValue negate() {
    if (!format.isNarrow()) {
      return new FloatValue(format, high ^ WideBits.signBit(format), low);
    }
    if (!format.hasSign()) {
      return FloatConversion.defaultNaN(format);
    }
    boolean unpaired = !format.hasNegativeZero() && NarrowBits.magnitude(format, low) == 0;
    return unpaired ? this : new FloatValue(format, 0, low ^ NarrowBits.signBit(format));
  }

  /** Returns {@code this + other}. */
  public FloatValue add(FloatValue other) {
    return FloatArithmetic.ADD.apply(this, other);
  }

  /** Returns {@code this - other}. */
  public FloatValue subtract(FloatValue other) {
    return FloatArithmetic.SUBTRACT.apply(this, other);
  }

  /** Returns {@code this * other}. */
  public FloatValue multiply(FloatValue other) {
    return FloatArithmetic.MULTIPLY.apply(this, other);
  }

  /** Returns {@code this / other}. */
  public FloatValue divide(FloatValue other) {
    return FloatArithmetic.DIVIDE.apply(this, other);
  }

  /** Returns {@code this % other}, which has the sign of this value, like C's {@code fmod}. */
  public FloatValue remainder(FloatValue other) {
    return FloatArithmetic.REMAINDER.apply(this, other);
  }

  /** Returns {@code this * factor + term}, rounded only once. */
  public FloatValue multiplyAdd(FloatValue factor, FloatValue term) {
    return FloatArithmetic.multiplyAdd(this, factor, term);
  }

  /** Returns the square root. That of a zero is that zero, and that of a negative number a NaN. */
  public FloatValue squareRoot() {
    return FloatArithmetic.squareRoot(this);
  }

  /**
   * Returns this rounded to a whole number, in a mode as for {@link #convert}. A zero that results
   * has the sign of this value.
   */
  public FloatValue roundToWhole(RoundingMode mode) {
    if (!isFinite()) {
      return isNaN() ? FloatConversion.quieted(this) : this;
    }
    return Dyadic.of(this).toWhole(mode).round(format, RoundingMode.HALF_EVEN);
  }

  /** Returns the lesser value, or a NaN if either is one. Negative zero is the lesser zero. */
  public FloatValue minimum(FloatValue other) {
    return FloatArithmetic.extreme(this, other, Order.LESS);
  }

  /** Returns the greater value, or a NaN if either is one. Positive zero is the greater zero. */
  public FloatValue maximum(FloatValue other) {
    return FloatArithmetic.extreme(this, other, Order.GREATER);
  }

  /**
   * Returns the {@link #minimum}, except that a NaN gives way to the other operand. As in MLIR,
   * this value is returned if the other is any NaN, and the other if only this is a quiet NaN.
   */
  public FloatValue minNum(FloatValue other) {
    return FloatArithmetic.extremeNumber(this, other, Order.LESS);
  }

  /** Returns the {@link #maximum}, except that a NaN gives way as in {@link #minNum}. */
  public FloatValue maxNum(FloatValue other) {
    return FloatArithmetic.extremeNumber(this, other, Order.GREATER);
  }

  /** Compares this numerically with a value of any format. */
  public Order compare(FloatValue other) {
    return FloatArithmetic.compare(this, other);
  }

  /**
   * Returns this value in another format. A NaN becomes quiet and keeps the top of its payload.
   *
   * <p>The five modes of IEEE 754 are {@code HALF_EVEN}, {@code HALF_UP} (ties away from zero),
   * {@code DOWN} (toward zero), {@code CEILING} and {@code FLOOR}.
   *
   * @throws ArithmeticException if the mode is {@code UNNECESSARY} and the conversion is not {@link
   *     #isExactIn exact}
   */
  public FloatValue convert(FloatFormat target, RoundingMode mode) {
    return FloatConversion.convert(this, target, mode);
  }

  /**
   * Returns whether {@link #convert converting} to a format loses nothing: no digit, no sign of a
   * zero, and neither the payload of a NaN nor its being signaling.
   */
  public boolean isExactIn(FloatFormat target) {
    return FloatConversion.isExact(this, target);
  }

  /** Writes this value's literal into a buffer, as {@link FloatFormat#printBits} does. */
  public int print(byte[] out, int at) {
    return FloatPrinter.print(this, out, at);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FloatValue that
        && format == that.format
        && high == that.high
        && low == that.low;
  }

  @Override
  public int hashCode() {
    return (Long.hashCode(low) * 31 + Long.hashCode(high)) * 31 + format.keyword().hashCode();
  }

  /** Returns the literal as it stands in IR text, without its type. */
  @Override
  public String toString() {
    byte[] text = new byte[FloatFormat.MAX_TEXT_LENGTH];
    return new String(text, 0, FloatPrinter.print(this, text, 0), StandardCharsets.US_ASCII);
  }

  /** The outcome of comparing one float with another. */
  public enum Order {
    /** The first is less than the second. */
    LESS,
    /** They are the same number. Zeros of opposite sign are equal. */
    EQUAL,
    /** The first is greater than the second. */
    GREATER,
    /** At least one is a NaN. */
    UNORDERED
  }
}
