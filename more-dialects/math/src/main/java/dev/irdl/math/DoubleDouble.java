package dev.irdl.math;

import java.util.stream.IntStream;

/**
 * A finite number with about 106 bits, as a sum of two doubles. A short formula that is evaluated
 * in these is right to the last bit of a double, or nearly.
 *
 * @param high the nearest double
 * @param low the rest
 */
record DoubleDouble(double high, double low) {
  static final DoubleDouble ONE = of(1);
  static final DoubleDouble LN_2 = new DoubleDouble(0.6931471805599453, 2.3190468138462996e-17);

  /** The terms of atanh(s) / s after 1 + s^2 / 3. Those left out are below 2^-70. */
  private static final double[] ATANH_TAIL =
      IntStream.range(2, 14).mapToDouble(n -> 1.0 / (2 * n + 1)).toArray();

  private static final DoubleDouble THIRD = ONE.over(of(3));

  static DoubleDouble of(double value) {
    return new DoubleDouble(value, 0);
  }

  static DoubleDouble sum(double a, double b) {
    double sum = a + b;
    double partOfB = sum - a;
    return new DoubleDouble(sum, (a - (sum - partOfB)) + (b - partOfB));
  }

  static DoubleDouble product(double a, double b) {
    double product = a * b;
    return new DoubleDouble(product, Math.fma(a, b, -product));
  }

  /** Evaluates a polynomial whose constant term is first, in plain doubles. */
  static double polynomial(double[] coefficients, double x) {
    double sum = 0;
    for (int i = coefficients.length - 1; i >= 0; i--) {
      sum = sum * x + coefficients[i];
    }
    return sum;
  }

  DoubleDouble plus(double other) {
    return plus(of(other));
  }

  DoubleDouble plus(DoubleDouble other) {
    DoubleDouble leading = sum(high, other.high);
    return sum(leading.high, leading.low + (low + other.low));
  }

  DoubleDouble minus(DoubleDouble other) {
    return plus(new DoubleDouble(-other.high, -other.low));
  }

  DoubleDouble times(double other) {
    return times(of(other));
  }

  DoubleDouble times(DoubleDouble other) {
    DoubleDouble leading = product(high, other.high);
    return sum(leading.high, leading.low + (high * other.low + low * other.high));
  }

  DoubleDouble over(DoubleDouble other) {
    double quotient = high / other.high;
    return sum(quotient, minus(other.times(quotient)).high / other.high);
  }

  /** Multiplies by a power of two. */
  DoubleDouble scaled(int exponent) {
    return new DoubleDouble(Math.scalb(high, exponent), Math.scalb(low, exponent));
  }

  DoubleDouble squareRoot() {
    double root = Math.sqrt(high);
    return root == 0 ? this : sum(root, minus(product(root, root)).high / (2 * root));
  }

  /** Returns the natural logarithm of a positive number, to about 60 bits. */
  DoubleDouble log() {
    if (high < Double.MIN_NORMAL) {
      return scaled(64).log().minus(LN_2.times(64));
    }
    int exponent = Math.getExponent(high);
    if (Math.scalb(high, -exponent) > Math.sqrt(2)) {
      exponent++;
    }
    // log(m) is 2 atanh(s) for s = (m - 1) / (m + 1), and s is at most 0.172.
    DoubleDouble m = scaled(-exponent);
    DoubleDouble s = m.plus(-1).over(m.plus(1));
    DoubleDouble square = s.times(s);
    DoubleDouble series =
        THIRD.plus(square.high * polynomial(ATANH_TAIL, square.high)).times(square).plus(1);
    return s.times(series).times(2).plus(LN_2.times(exponent));
  }

  /** Returns e to this power, which must give a normal double, to about 60 bits. */
  DoubleDouble exp() {
    double estimate = StrictMath.exp(high);
    return sum(estimate, estimate * minus(of(estimate).log()).high);
  }
}
