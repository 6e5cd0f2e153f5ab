package dev.irdl.passes.dataflow;

import static dev.irdl.passes.dataflow.IntegerRange.between;
import static dev.irdl.passes.dataflow.IntegerRange.full;
import static dev.irdl.passes.dataflow.IntegerRange.lesser;
import static dev.irdl.passes.dataflow.IntegerRange.wrapping;
import static java.lang.Long.compareUnsigned;

/** Bounds the bitwise operations and the shifts of {@link IntegerRange}s. */
final class RangeBits {
  private RangeBits() {}

  static IntegerRange and(IntegerRange a, IntegerRange b) {
    long most = lesser(maybeSet(a) & maybeSet(b), lesser(a.unsignedMax(), b.unsignedMax()));
    return between(a.sameWidth(b), surelySet(a) & surelySet(b), most);
  }

  static IntegerRange xor(IntegerRange a, IntegerRange b) {
    long unknown = unknownBits(a) | unknownBits(b);
    return wrapping(a.sameWidth(b), (a.unsignedMin() ^ b.unsignedMin()) & ~unknown, unknown);
  }

  /** Returns the bits below those that all values have in common. */
  private static long unknownBits(IntegerRange range) {
    long differing = range.unsignedMin() ^ range.unsignedMax();
    return differing == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(differing);
  }

  private static long surelySet(IntegerRange range) {
    return range.unsignedMin() & ~unknownBits(range);
  }

  private static long maybeSet(IntegerRange range) {
    return range.unsignedMin() | unknownBits(range);
  }

  static IntegerRange shiftLeft(IntegerRange a, IntegerRange amount) {
    return canShift(a, amount)
        ? a.times(between(a.width(), 1L << amount.unsignedMin(), 1L << amount.unsignedMax()))
        : full(a.width());
  }

  static IntegerRange shiftRightSigned(IntegerRange a, IntegerRange amount) {
    return canShift(a, amount)
        ? RangeArithmetic.corners(a, amount.unsignedMin(), amount.unsignedMax(), (x, y) -> x >> y)
        : full(a.width());
  }

  static IntegerRange shiftRightUnsigned(IntegerRange a, IntegerRange amount) {
    return canShift(a, amount)
        ? between(
            a.width(),
            a.unsignedMin() >>> amount.unsignedMax(),
            a.unsignedMax() >>> amount.unsignedMin())
        : full(a.width());
  }

  private static boolean canShift(IntegerRange a, IntegerRange amount) {
    return compareUnsigned(amount.unsignedMax(), a.width()) < 0;
  }
}
