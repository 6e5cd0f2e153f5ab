package dev.irdl.passes.dataflow;

import static java.lang.Long.compareUnsigned;

import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.util.Objects;
import java.util.function.LongBinaryOperator;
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

  private static IntegerRange full(int width) {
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
    // Adding the least number turns the signed order into the unsigned one.
    IntegerRange bias = wrapping(start.width, full(start.width).signedMin, 0);
    return countingUnsigned(start.plus(bias), limit.plus(bias), step).minus(bias);
  }

  /** Does as {@link #countingSigned} does, for a counter that is compared as unsigned. */
  public static IntegerRange countingUnsigned(
      IntegerRange start, IntegerRange limit, IntegerRange step) {
    int width = start.sameWidth(limit);
    if (compareUnsigned(start.unsignedMin, limit.unsignedMax) >= 0) {
      return start; // The loop does not run.
    }
    long last = limit.unsignedMax - 1;
    long reached = last;
    if (start.isConstant() && step.isConstant() && step.unsignedMin != 0) {
      reached -= Long.remainderUnsigned(last - start.unsignedMin, step.unsignedMin);
    }
    boolean mayWrap = compareUnsigned(step.unsignedMax, mask(width) - reached) > 0;
    return mayWrap ? between(width, 0, last) : between(width, start.unsignedMin, reached);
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
    sameWidth(other);
    return sum(signedMin + other.signedMin, signedSpan(), other.signedSpan())
        .intersection(sum(unsignedMin + other.unsignedMin, unsignedSpan(), other.unsignedSpan()));
  }

  /** Subtracts. */
  public IntegerRange minus(IntegerRange other) {
    sameWidth(other);
    return sum(signedMin - other.signedMax, signedSpan(), other.signedSpan())
        .intersection(sum(unsignedMin - other.unsignedMax, unsignedSpan(), other.unsignedSpan()));
  }

  private IntegerRange sum(long start, long span, long otherSpan) {
    long total = span + otherSpan;
    return compareUnsigned(total, span) < 0 ? full(width) : wrapping(width, start, total);
  }

  /** Multiplies. */
  public IntegerRange times(IntegerRange other) {
    sameWidth(other);
    if (isConstant() && other.isConstant()) {
      return wrapping(width, signedMin * other.signedMin, 0);
    }
    IntegerRange signed = product(signedMin, signedMax, other.signedMin, other.signedMax);
    return unsignedMax < 0 || other.unsignedMax < 0
        ? signed
        : signed.intersection(
            product(unsignedMin, unsignedMax, other.unsignedMin, other.unsignedMax));
  }

  private IntegerRange product(long a, long b, long c, long d) {
    return overflows(a, c) || overflows(a, d) || overflows(b, c) || overflows(b, d)
        ? full(width)
        : hull(a * c, a * d, b * c, b * d);
  }

  private static boolean overflows(long a, long b) {
    return Math.multiplyHigh(a, b) != (a * b) >> (Long.SIZE - 1);
  }

  /** Divides as signed, and rounds toward zero. */
  public IntegerRange divideSigned(IntegerRange divisor) {
    return quotient(divisor, (a, b) -> a / b);
  }

  /** Divides as signed, and rounds down. */
  public IntegerRange floorDivideSigned(IntegerRange divisor) {
    return quotient(divisor, Math::floorDiv);
  }

  /** Divides as signed, and rounds up. */
  public IntegerRange ceilDivideSigned(IntegerRange divisor) {
    return quotient(divisor, (a, b) -> Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1));
  }

  private IntegerRange quotient(IntegerRange divisor, LongBinaryOperator divide) {
    sameWidth(divisor);
    long least = divisor.signedMin;
    long most = divisor.signedMax;
    if ((least == 0 && most == 0) || (signedMin == Long.MIN_VALUE && least < 0 && most >= -1)) {
      return full(width);
    }
    // A quotient is monotonic in both operands only on either side of a zero divisor.
    if (least < 0 && most > 0) {
      return corners(least, -1, divide).union(corners(1, most, divide));
    }
    return corners(least == 0 ? 1 : least, most == 0 ? -1 : most, divide);
  }

  private IntegerRange corners(long least, long most, LongBinaryOperator operator) {
    return hull(
        operator.applyAsLong(signedMin, least),
        operator.applyAsLong(signedMin, most),
        operator.applyAsLong(signedMax, least),
        operator.applyAsLong(signedMax, most));
  }

  /** Divides as unsigned, and rounds down. */
  public IntegerRange divideUnsigned(IntegerRange divisor) {
    return unsignedQuotient(divisor, Long::divideUnsigned);
  }

  /** Divides as unsigned, and rounds up. */
  public IntegerRange ceilDivideUnsigned(IntegerRange divisor) {
    return unsignedQuotient(divisor, (a, b) -> a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1);
  }

  private IntegerRange unsignedQuotient(IntegerRange divisor, LongBinaryOperator divide) {
    sameWidth(divisor);
    return divisor.unsignedMax == 0
        ? full(width)
        : between(
            width,
            divide.applyAsLong(unsignedMin, divisor.unsignedMax),
            divide.applyAsLong(unsignedMax, greater(divisor.unsignedMin, 1)));
  }

  /** Gives what is left over from {@link #divideSigned}. */
  public IntegerRange remainderSigned(IntegerRange divisor) {
    sameWidth(divisor);
    if (divisor.unsignedMax == 0) {
      return full(width);
    }
    if (signedMin >= 0 && divisor.signedMin >= 0) {
      return remainderUnsigned(divisor);
    }
    if (isConstant() && divisor.isConstant()) {
      return wrapping(width, signedMin % divisor.signedMin, 0);
    }
    long most = Math.max(0, Math.max(~divisor.signedMin, Math.max(divisor.signedMax, 0) - 1));
    return between(
        width, Math.max(Math.min(signedMin, 0), -most), Math.min(Math.max(signedMax, 0), most));
  }

  /** Gives what is left over from {@link #divideUnsigned}. */
  public IntegerRange remainderUnsigned(IntegerRange divisor) {
    IntegerRange quotient = divideUnsigned(divisor);
    IntegerRange below = between(width, 0, lesser(unsignedMax, divisor.unsignedMax - 1));
    return quotient.isConstant() ? below.intersection(minus(quotient.times(divisor))) : below;
  }

  /** Keeps the bits that are set in both. */
  public IntegerRange and(IntegerRange other) {
    long most = lesser(maybeSet() & other.maybeSet(), lesser(unsignedMax, other.unsignedMax));
    return between(sameWidth(other), surelySet() & other.surelySet(), most);
  }

  /** Keeps the bits that are set in either. */
  public IntegerRange or(IntegerRange other) {
    return not().and(other.not()).not();
  }

  /** Keeps the bits that are set in just one. */
  public IntegerRange xor(IntegerRange other) {
    long unknown = unknownBits() | other.unknownBits();
    return wrapping(sameWidth(other), (unsignedMin ^ other.unsignedMin) & ~unknown, unknown);
  }

  /** Flips every bit. For the result of a comparison, that gives the opposite comparison. */
  public IntegerRange not() {
    return new IntegerRange(
        width, ~signedMax, ~signedMin, unsignedMax ^ mask(width), unsignedMin ^ mask(width));
  }

  /** Returns the bits below those that all values have in common. */
  private long unknownBits() {
    long differing = unsignedMin ^ unsignedMax;
    return differing == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(differing);
  }

  private long surelySet() {
    return unsignedMin & ~unknownBits();
  }

  private long maybeSet() {
    return unsignedMin | unknownBits();
  }

  /** Shifts to the left. If the amount may be the width or more, nothing is known. */
  public IntegerRange shiftLeft(IntegerRange amount) {
    return isShiftableBy(amount)
        ? times(between(width, 1L << amount.unsignedMin, 1L << amount.unsignedMax))
        : full(width);
  }

  /** Shifts to the right and keeps the sign. The amount is as for {@link #shiftLeft}. */
  public IntegerRange shiftRightSigned(IntegerRange amount) {
    return isShiftableBy(amount)
        ? corners(amount.unsignedMin, amount.unsignedMax, (a, b) -> a >> b)
        : full(width);
  }

  /** Shifts to the right and fills with zeros. The amount is as for {@link #shiftLeft}. */
  public IntegerRange shiftRightUnsigned(IntegerRange amount) {
    return isShiftableBy(amount)
        ? between(width, unsignedMin >>> amount.unsignedMax, unsignedMax >>> amount.unsignedMin)
        : full(width);
  }

  private boolean isShiftableBy(IntegerRange amount) {
    return compareUnsigned(amount.unsignedMax, width) < 0;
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

  private long signedSpan() {
    return signedMax - signedMin;
  }

  private long unsignedSpan() {
    return unsignedMax - unsignedMin;
  }

  private IntegerRange hull(long a, long b, long c, long d) {
    return between(
        width, Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }

  private static IntegerRange between(int width, long first, long last) {
    return wrapping(width, first, last - first);
  }

  /** Returns the range of a value and those after it, counting on from zero after the greatest. */
  private static IntegerRange wrapping(int width, long start, long span) {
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

  private static long mask(int width) {
    return -1L >>> (Long.SIZE - width);
  }

  private static long signExtend(long bits, int width) {
    return bits << (Long.SIZE - width) >> (Long.SIZE - width);
  }

  private static long lesser(long a, long b) {
    return compareUnsigned(a, b) < 0 ? a : b;
  }

  private static long greater(long a, long b) {
    return compareUnsigned(a, b) < 0 ? b : a;
  }

  private static int widthOf(Type type) {
    if (!supports(type)) {
      throw new IllegalArgumentException("the type " + type + " has no integer range");
    }
    return Types.bitWidth(type);
  }

  private int sameWidth(IntegerRange other) {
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
