package dev.irdl.math;

import java.util.stream.IntStream;

/** The error function and its complement, for arguments that are not negative. */
final class ErrorFunction {
  private static final DoubleDouble PI =
      new DoubleDouble(3.141592653589793, 1.2246467991473532e-16);
  private static final DoubleDouble SLOPE_AT_ZERO = DoubleDouble.of(2).over(PI.squareRoot());

  /** The power series serves below this, and the integral from here on. */
  private static final double SERIES_END = 1;

  /** The coefficients (-1)^n / (n! (2n + 1)) of the series in x^2. */
  private static final DoubleDouble[] SERIES = series(21);

  /** The weights exp(-t^2) of the integral's nodes t = 7n/16. */
  private static final DoubleDouble[] WEIGHTS =
      IntStream.range(0, 16)
          .mapToObj(n -> DoubleDouble.of(-squareOfNode(n)).exp())
          .toArray(DoubleDouble[]::new);

  private static final double STEP = 7.0 / 16;

  /** So many leading terms of either sum need more than a double. */
  private static final int LARGE_TERMS = 4;

  /** A power of two that keeps the least results out of the subnormal numbers until the end. */
  private static final int SCALE = 256;

  private ErrorFunction() {}

  static double erf(double x) {
    if (x < 0x1p-900) {
      return Math.scalb(SLOPE_AT_ZERO.times(Math.scalb(x, SCALE)).high(), -SCALE);
    }
    return x < SERIES_END ? bySeries(x).high() : erfcSubtractedFrom(1, x);
  }

  static double erfc(double x) {
    if (x < SERIES_END) {
      return DoubleDouble.ONE.minus(bySeries(x)).high();
    }
    return x > 28 ? 0 : Math.scalb(scaledComplement(x).high(), -SCALE);
  }

  /** Returns erfc(-x), which is 2 - erfc(x). */
  static double erfcOfNegated(double x) {
    return x < SERIES_END ? bySeries(x).plus(1).high() : erfcSubtractedFrom(2, x);
  }

  private static double erfcSubtractedFrom(double limit, double x) {
    return x > 6 ? limit : DoubleDouble.of(limit).minus(scaledComplement(x).scaled(-SCALE)).high();
  }

  private static DoubleDouble bySeries(double x) {
    DoubleDouble square = DoubleDouble.product(x, x);
    double tail = 0;
    for (int n = SERIES.length - 1; n >= LARGE_TERMS; n--) {
      tail = tail * square.high() + SERIES[n].high();
    }
    DoubleDouble sum = DoubleDouble.of(tail);
    for (int n = LARGE_TERMS - 1; n >= 0; n--) {
      sum = sum.times(square).plus(SERIES[n]);
    }
    return sum.times(x).times(SLOPE_AT_ZERO);
  }

  /**
   * Returns erfc(x) * 2^SCALE. erfc(x) is x exp(-x^2) / pi times the integral of exp(-t^2) / (t^2 +
   * x^2) over all t. The trapezoidal rule with a step h gives that to within exp(-pi^2 / h^2), once
   * the residue at the integrand's pole is taken away.
   */
  private static DoubleDouble scaledComplement(double x) {
    DoubleDouble square = DoubleDouble.product(x, x);
    double tail = 0;
    for (int n = WEIGHTS.length - 1; n >= LARGE_TERMS; n--) {
      tail += WEIGHTS[n].high() / (square.high() + squareOfNode(n));
    }
    DoubleDouble sum = DoubleDouble.of(0.5).over(square).plus(tail);
    for (int n = 1; n < LARGE_TERMS; n++) {
      sum = sum.plus(WEIGHTS[n].over(square.plus(squareOfNode(n))));
    }
    DoubleDouble gaussian = DoubleDouble.LN_2.times(SCALE).minus(square).exp();
    double residue = x < Math.PI / STEP ? 2 / StrictMath.expm1(2 * Math.PI * x / STEP) : 0;
    return sum.times(x).times(2 * STEP).over(PI).times(gaussian).plus(-Math.scalb(residue, SCALE));
  }

  private static double squareOfNode(int n) {
    return n * n * STEP * STEP;
  }

  private static DoubleDouble[] series(int count) {
    DoubleDouble[] coefficients = new DoubleDouble[count];
    DoubleDouble term = DoubleDouble.ONE;
    for (int n = 0; n < count; n++) {
      coefficients[n] = term.over(DoubleDouble.of(2 * n + 1));
      term = term.over(DoubleDouble.of(-n - 1));
    }
    return coefficients;
  }
}
