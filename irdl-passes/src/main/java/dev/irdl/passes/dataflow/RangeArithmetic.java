package dev.irdl.passes.dataflow;

import static dev.irdl.passes.dataflow.IntegerRange.between;
import static dev.irdl.passes.dataflow.IntegerRange.full;
import static dev.irdl.passes.dataflow.IntegerRange.greater;
import static dev.irdl.passes.dataflow.IntegerRange.lesser;
import static dev.irdl.passes.dataflow.IntegerRange.mask;
import static dev.irdl.passes.dataflow.IntegerRange.wrapping;
import static java.lang.Long.compareUnsigned;

import java.util.function.LongBinaryOperator;

/** Bounds the sums, products, quotients and remainders of {@link IntegerRange}s. */
final class RangeArithmetic {
  private RangeArithmetic() {}

  static IntegerRange plus(IntegerRange a, IntegerRange b) {
    int width = a.sameWidth(b);
    return sum(width, a.signedMin() + b.signedMin(), a.signedSpan(), b.signedSpan())
        .intersection(
            sum(width, a.unsignedMin() + b.unsignedMin(), a.unsignedSpan(), b.unsignedSpan()));
  }

  static IntegerRange minus(IntegerRange a, IntegerRange b) {
    int width = a.sameWidth(b);
    return sum(width, a.signedMin() - b.signedMax(), a.signedSpan(), b.signedSpan())
        .intersection(
            sum(width, a.unsignedMin() - b.unsignedMax(), a.unsignedSpan(), b.unsignedSpan()));
  }

  private static IntegerRange sum(int width, long start, long span, long otherSpan) {
    long total = span + otherSpan;
    return compareUnsigned(total, span) < 0 ? full(width) : wrapping(width, start, total);
  }

  static IntegerRange countingSigned(IntegerRange start, IntegerRange limit, IntegerRange step) {
    // Adding the least number turns the signed order into the unsigned one.
    IntegerRange bias = wrapping(start.width(), full(start.width()).signedMin(), 0);
    return countingUnsigned(start.plus(bias), limit.plus(bias), step).minus(bias);
  }

  static IntegerRange countingUnsigned(IntegerRange start, IntegerRange limit, IntegerRange step) {
    int width = start.sameWidth(limit);
    if (compareUnsigned(start.unsignedMin(), limit.unsignedMax()) >= 0) {
      return start; // The loop does not run.
    }
    long last = limit.unsignedMax() - 1;
    long reached = last;
    if (start.isConstant() && step.isConstant() && step.unsignedMin() != 0) {
      reached -= Long.remainderUnsigned(last - start.unsignedMin(), step.unsignedMin());
    }
    boolean mayWrap = compareUnsigned(step.unsignedMax(), mask(width) - reached) > 0;
    return mayWrap ? between(width, 0, last) : between(width, start.unsignedMin(), reached);
  }

  static IntegerRange times(IntegerRange a, IntegerRange b) {
    int width = a.sameWidth(b);
    if (a.isConstant() && b.isConstant()) {
      return wrapping(width, a.signedMin() * b.signedMin(), 0);
    }
    IntegerRange signed =
        product(width, a.signedMin(), a.signedMax(), b.signedMin(), b.signedMax());
    return a.unsignedMax() < 0 || b.unsignedMax() < 0
        ? signed
        : signed.intersection(
            product(width, a.unsignedMin(), a.unsignedMax(), b.unsignedMin(), b.unsignedMax()));
  }

  private static IntegerRange product(int width, long a, long b, long c, long d) {
    return overflows(a, c) || overflows(a, d) || overflows(b, c) || overflows(b, d)
        ? full(width)
        : hull(width, a * c, a * d, b * c, b * d);
  }

  private static boolean overflows(long a, long b) {
    return Math.multiplyHigh(a, b) != (a * b) >> (Long.SIZE - 1);
  }

  static IntegerRange signedQuotient(
      IntegerRange a, IntegerRange divisor, LongBinaryOperator divide) {
    int width = a.sameWidth(divisor);
    long least = divisor.signedMin();
    long most = divisor.signedMax();
    if ((least == 0 && most == 0) || (a.signedMin() == Long.MIN_VALUE && least < 0 && most >= -1)) {
      return full(width);
    }
    // A quotient is monotonic in both operands only on either side of a zero divisor.
    if (least < 0 && most > 0) {
      return corners(a, least, -1, divide).union(corners(a, 1, most, divide));
    }
    return corners(a, least == 0 ? 1 : least, most == 0 ? -1 : most, divide);
  }

  static IntegerRange unsignedQuotient(
      IntegerRange a, IntegerRange divisor, LongBinaryOperator divide) {
    int width = a.sameWidth(divisor);
    return divisor.unsignedMax() == 0
        ? full(width)
        : between(
            width,
            divide.applyAsLong(a.unsignedMin(), divisor.unsignedMax()),
            divide.applyAsLong(a.unsignedMax(), greater(divisor.unsignedMin(), 1)));
  }

  static IntegerRange remainderSigned(IntegerRange a, IntegerRange divisor) {
    int width = a.sameWidth(divisor);
    if (divisor.unsignedMax() == 0) {
      return full(width);
    }
    if (a.signedMin() >= 0 && divisor.signedMin() >= 0) {
      return remainderUnsigned(a, divisor);
    }
    if (a.isConstant() && divisor.isConstant()) {
      return wrapping(width, a.signedMin() % divisor.signedMin(), 0);
    }
    long most = Math.max(0, Math.max(~divisor.signedMin(), Math.max(divisor.signedMax(), 0) - 1));
    return between(
        width,
        Math.max(Math.min(a.signedMin(), 0), -most),
        Math.min(Math.max(a.signedMax(), 0), most));
  }

  static IntegerRange remainderUnsigned(IntegerRange a, IntegerRange divisor) {
    IntegerRange quotient = a.divideUnsigned(divisor);
    IntegerRange below = between(a.width(), 0, lesser(a.unsignedMax(), divisor.unsignedMax() - 1));
    return quotient.isConstant() ? below.intersection(a.minus(quotient.times(divisor))) : below;
  }

  /**
   * Bounds an operator that is monotonic in both operands, of which the first is read as signed.
   */
  static IntegerRange corners(IntegerRange a, long least, long most, LongBinaryOperator operator) {
    return hull(
        a.width(),
        operator.applyAsLong(a.signedMin(), least),
        operator.applyAsLong(a.signedMin(), most),
        operator.applyAsLong(a.signedMax(), least),
        operator.applyAsLong(a.signedMax(), most));
  }

  private static IntegerRange hull(int width, long a, long b, long c, long d) {
    return between(
        width, Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }
}
