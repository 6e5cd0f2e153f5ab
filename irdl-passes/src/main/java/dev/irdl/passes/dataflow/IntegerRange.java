package dev.irdl.passes.dataflow;

import static java.lang.Long.compareUnsigned;

import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Bounds on an integer of 1 to 64 bits. The bits have no sign of their own, so a range bounds them
 * both when read as signed and when read as unsigned. It is immutable and never empty.
 *
 * <p>Arithmetic wraps around, and takes ranges of one width. Its result holds every value that the
 * operation can give, apart from those of undefined cases such as a division by zero.
 */
public final class IntegerRange {
  private final int width;
  private final long signedMin;
  private final long signedMax;
  private final long unsignedMin;
  private final long unsignedMax;

  private IntegerRange(
      int width, long signedMin, long signedMax, long unsignedMin, long unsignedMax) {
    this.width = width;
    this.signedMin = signedMin;
    this.signedMax = signedMax;
    this.unsignedMin = unsignedMin;
    this.unsignedMax = unsignedMax;
  }

  /** Returns whether a type has ranges: it is {@code index}, or an integer of 1 to 64 bits. */
  public static boolean supports(Type type) {
    return type instanceof IntegerType integer
        ? integer.width() > 0 && integer.width() <= Long.SIZE
        : type instanceof IndexType;
  }

  /** Returns the range of all values of a type that is {@linkplain #supports supported}. */
  public static IntegerRange full(Type type) {
    return full(widthOf(type));
  }

  static IntegerRange full(int width) {
    long greatest = mask(width) >>> 1;
    return new IntegerRange(width, ~greatest, greatest, 0, mask(width));
  }

  /** Returns the range of one value, given by its lowest bits. */
  public static IntegerRange constant(Type type, long value) {
    return wrapping(widthOf(type), value, 0);
  }

  /** Returns the range between two signed numbers, both included. */
  public static IntegerRange signed(Type type, long min, long max) {
    if (min > max) {
      throw new IllegalArgumentException("the range from " + min + " to " + max + " is empty");
    }
    return between(widthOf(type), min, max);
  }

  /** Returns the range between two unsigned numbers, both included. */
  public static IntegerRange unsigned(Type type, long min, long max) {
    if (compareUnsigned(min, max) > 0) {
      throw new IllegalArgumentException(
          "the range from %s to %s is empty"
              .formatted(Long.toUnsignedString(min), Long.toUnsignedString(max)));
    }
    return between(widthOf(type), min, max);
  }

  /**
   * Returns the range of a counter within a loop that starts at one value, and adds a step for as
   * long as the counter is less than a limit, when read as signed.
   */
  public static IntegerRange countingSigned(
      IntegerRange start, IntegerRange limit, IntegerRange step) {
    return RangeArithmetic.countingSigned(start, limit, step);
  }

  /** Does as {@link #countingSigned} does, for a counter that is compared as unsigned. */
  public static IntegerRange countingUnsigned(
      IntegerRange start, IntegerRange limit, IntegerRange step) {
    return RangeArithmetic.countingUnsigned(start, limit, step);
  }

  /** Returns the number of bits. */
  public int width() {
    return width;
  }

  /** Returns the least value when read as signed. */
  public long signedMin() {
    return signedMin;
  }

  /** Returns the greatest value when read as signed. */
  public long signedMax() {
    return signedMax;
  }

  /** Returns the least value when read as unsigned, as an unsigned {@code long}. */
  public long unsignedMin() {
    return unsignedMin;
  }

  /** Returns the greatest value when read as unsigned, as an unsigned {@code long}. */
  public long unsignedMax() {
    return unsignedMax;
  }

  /** Returns whether the range holds only one value. */
  public boolean isConstant() {
    return signedMin == signedMax;
  }

  /** Returns whether the range holds every value of its width. */
  public boolean isFull() {
    return signedSpan() == mask(width) && unsignedSpan() == mask(width);
  }

  /** Returns whether the range holds a value, given by its lowest bits. */
  public boolean contains(long value) {
    long signed = signExtend(value, width);
    long unsigned = value & mask(width);
    return signedMin <= signed
        && signed <= signedMax
        && compareUnsigned(unsignedMin, unsigned) <= 0
        && compareUnsigned(unsigned, unsignedMax) <= 0;
  }

  /** Returns a range that holds the values of both. */
  public IntegerRange union(IntegerRange other) {
    return new IntegerRange(
        sameWidth(other),
        Math.min(signedMin, other.signedMin),
        Math.max(signedMax, other.signedMax),
        lesser(unsignedMin, other.unsignedMin),
        greater(unsignedMax, other.unsignedMax));
  }

  /** Returns a range that holds the values that are in both, or this one if there are none. */
  public IntegerRange intersection(IntegerRange other) {
    IntegerRange both = overlap(other);
    // Bounds in one reading can tighten those in the other.
    return both.overlap(between(width, both.signedMin, both.signedMax))
        .overlap(between(width, both.unsignedMin, both.unsignedMax));
  }

  private IntegerRange overlap(IntegerRange other) {
    return isApartFrom(other)
        ? this
        : new IntegerRange(
            width,
            Math.max(signedMin, other.signedMin),
            Math.min(signedMax, other.signedMax),
            greater(unsignedMin, other.unsignedMin),
            lesser(unsignedMax, other.unsignedMax));
  }

  private boolean isApartFrom(IntegerRange other) {
    sameWidth(other);
    return signedMax < other.signedMin
        || other.signedMax < signedMin
        || compareUnsigned(unsignedMax, other.unsignedMin) < 0
        || compareUnsigned(other.unsignedMax, unsignedMin) < 0;
  }

  /**
   * Returns a range that holds a larger one. Each bound that has moved jumps to where the sign
   * changes, or else to its end, so a range can be widened only a few times.
   */
  public IntegerRange widenedTo(IntegerRange next) {
    IntegerRange all = full(width);
    long low = next.signedMin >= 0 ? 0 : all.signedMin;
    long high = next.signedMax < 0 ? -1 : all.signedMax;
    return new IntegerRange(
        width,
        next.signedMin < signedMin ? low : signedMin,
        next.signedMax > signedMax ? high : signedMax,
        next.unsignedMin != unsignedMin ? 0 : unsignedMin,
        next.unsignedMax == unsignedMax
            ? unsignedMax
            : next.signedMin >= 0 ? all.signedMax : all.unsignedMax);
  }

  /** Adds. */
  public IntegerRange plus(IntegerRange other) {
    return RangeArithmetic.plus(this, other);
  }

  /** Subtracts. */
  public IntegerRange minus(IntegerRange other) {
    return RangeArithmetic.minus(this, other);
  }

  /** Multiplies. */
  public IntegerRange times(IntegerRange other) {
    return RangeArithmetic.times(this, other);
  }

  /** Divides as signed, and rounds toward zero. */
  public IntegerRange divideSigned(IntegerRange divisor) {
    return RangeArithmetic.signedQuotient(this, divisor, (a, b) -> a / b);
  }

  /** Divides as signed, and rounds down. */
  public IntegerRange floorDivideSigned(IntegerRange divisor) {
    return RangeArithmetic.signedQuotient(this, divisor, Math::floorDiv);
  }

  /** Divides as signed, and rounds up. */
  public IntegerRange ceilDivideSigned(IntegerRange divisor) {
    return RangeArithmetic.signedQuotient(
        this, divisor, (a, b) -> Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1));
  }

  /** Divides as unsigned, and rounds down. */
  public IntegerRange divideUnsigned(IntegerRange divisor) {
    return RangeArithmetic.unsignedQuotient(this, divisor, Long::divideUnsigned);
  }

  /** Divides as unsigned, and rounds up. */
  public IntegerRange ceilDivideUnsigned(IntegerRange divisor) {
    return RangeArithmetic.unsignedQuotient(
        this, divisor, (a, b) -> a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1);
  }

  /** Gives what is left over from {@link #divideSigned}. */
  public IntegerRange remainderSigned(IntegerRange divisor) {
    return RangeArithmetic.remainderSigned(this, divisor);
  }

  /** Gives what is left over from {@link #divideUnsigned}. */
  public IntegerRange remainderUnsigned(IntegerRange divisor) {
    return RangeArithmetic.remainderUnsigned(this, divisor);
  }

  /** Keeps the bits that are set in both. */
  public IntegerRange and(IntegerRange other) {
    return RangeBits.and(this, other);
  }

  /** Keeps the bits that are set in either. */
  public IntegerRange or(IntegerRange other) {
    return not().and(other.not()).not();
  }

  /** Keeps the bits that are set in just one. */
  public IntegerRange xor(IntegerRange other) {
    return RangeBits.xor(this, other);
  }

  /** Flips every bit. For the result of a comparison, that gives the opposite comparison. */
  public IntegerRange not() {
    return new IntegerRange(
        width, ~signedMax, ~signedMin, unsignedMax ^ mask(width), unsignedMin ^ mask(width));
  }

  /** Shifts to the left. If the amount may be the width or more, nothing is known. */
  public IntegerRange shiftLeft(IntegerRange amount) {
    return RangeBits.shiftLeft(this, amount);
  }

  /** Shifts to the right and keeps the sign. The amount is as for {@link #shiftLeft}. */
  public IntegerRange shiftRightSigned(IntegerRange amount) {
    return RangeBits.shiftRightSigned(this, amount);
  }

  /** Shifts to the right and fills with zeros. The amount is as for {@link #shiftLeft}. */
  public IntegerRange shiftRightUnsigned(IntegerRange amount) {
    return RangeBits.shiftRightUnsigned(this, amount);
  }

  /** Picks the lesser, when read as signed. */
  public IntegerRange minSigned(IntegerRange other) {
    return between(
            width, Math.min(signedMin, other.signedMin), Math.min(signedMax, other.signedMax))
        .intersection(union(other));
  }

  /** Picks the greater, when read as signed. */
  public IntegerRange maxSigned(IntegerRange other) {
    return not().minSigned(other.not()).not();
  }

  /** Picks the lesser, when read as unsigned. */
  public IntegerRange minUnsigned(IntegerRange other) {
    return between(
            width, lesser(unsignedMin, other.unsignedMin), lesser(unsignedMax, other.unsignedMax))
        .intersection(union(other));
  }

  /** Picks the greater, when read as unsigned. */
  public IntegerRange maxUnsigned(IntegerRange other) {
    return not().minUnsigned(other.not()).not();
  }

  /** Truncates to a type, or extends to it with copies of the sign bit. */
  public IntegerRange resizeSigned(Type type) {
    return resize(widthOf(type), signedMin, signedMax);
  }

  /** Truncates to a type, or extends to it with zeros. */
  public IntegerRange resizeUnsigned(Type type) {
    return resize(widthOf(type), unsignedMin, unsignedMax);
  }

  private IntegerRange resize(int bits, long min, long max) {
    return bits > width
        ? between(bits, min, max)
        : between(bits, signedMin, signedMax).intersection(between(bits, unsignedMin, unsignedMax));
  }

  /** Compares for equality, which gives a range of one bit. */
  public IntegerRange equalTo(IntegerRange other) {
    return truth(isConstant() && other.isConstant() && !isApartFrom(other), isApartFrom(other));
  }

  /** Compares as signed, which gives a range of one bit. */
  public IntegerRange lessThanSigned(IntegerRange other) {
    sameWidth(other);
    return truth(signedMax < other.signedMin, signedMin >= other.signedMax);
  }

  /** Compares as unsigned, which gives a range of one bit. */
  public IntegerRange lessThanUnsigned(IntegerRange other) {
    sameWidth(other);
    return truth(
        compareUnsigned(unsignedMax, other.unsignedMin) < 0,
        compareUnsigned(unsignedMin, other.unsignedMax) >= 0);
  }

  private static IntegerRange truth(boolean always, boolean never) {
    return between(1, always ? 1 : 0, never ? 0 : 1);
  }

  long signedSpan() {
    return signedMax - signedMin;
  }

  long unsignedSpan() {
    return unsignedMax - unsignedMin;
  }

  static IntegerRange between(int width, long first, long last) {
    return wrapping(width, first, last - first);
  }

  /** Returns the range of a value and those after it, counting on from zero after the greatest. */
  static IntegerRange wrapping(int width, long start, long span) {
    long mask = mask(width);
    long first = start & mask;
    long last = (start + span) & mask;
    boolean fits = compareUnsigned(span, mask) <= 0;
    boolean isSigned = fits && signExtend(first, width) <= signExtend(last, width);
    boolean isUnsigned = fits && compareUnsigned(first, last) <= 0;
    return new IntegerRange(
        width,
        isSigned ? signExtend(first, width) : ~(mask >>> 1),
        isSigned ? signExtend(last, width) : mask >>> 1,
        isUnsigned ? first : 0,
        isUnsigned ? last : mask);
  }

  static long mask(int width) {
    return -1L >>> (Long.SIZE - width);
  }

  private static long signExtend(long bits, int width) {
    return bits << (Long.SIZE - width) >> (Long.SIZE - width);
  }

  static long lesser(long a, long b) {
    return compareUnsigned(a, b) < 0 ? a : b;
  }

  static long greater(long a, long b) {
    return compareUnsigned(a, b) < 0 ? b : a;
  }

  private static int widthOf(Type type) {
    if (!supports(type)) {
      throw new IllegalArgumentException("the type " + type + " has no integer range");
    }
    return Types.bitWidth(type);
  }

  int sameWidth(IntegerRange other) {
    if (width != other.width) {
      throw new IllegalArgumentException(
          "cannot combine ranges of " + width + " and " + other.width + " bits");
    }
    return width;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntegerRange range
        && width == range.width
        && signedMin == range.signedMin
        && signedMax == range.signedMax
        && unsignedMin == range.unsignedMin
        && unsignedMax == range.unsignedMax;
  }

  @Override
  public int hashCode() {
    return Objects.hash(width, signedMin, signedMax, unsignedMin, unsignedMax);
  }

  /** Returns the bounds, as in {@code i8 signed [-1, 1] unsigned [0, 255]}. */
  @Override
  public String toString() {
    return "i%s signed [%s, %s] unsigned [%s, %s]"
        .formatted(
            width,
            signedMin,
            signedMax,
            Long.toUnsignedString(unsignedMin),
            Long.toUnsignedString(unsignedMax));
  }
}
