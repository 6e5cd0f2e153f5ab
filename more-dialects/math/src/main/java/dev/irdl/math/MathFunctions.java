package dev.irdl.math;

/**
 * The functions of the math dialect that {@link StrictMath} lacks, or defines otherwise than C
 * does. They need only the JDK, give the same result on every JVM, and are within one unit in the
 * last place. An argument outside a function's domain gives a NaN.
 */
public final class MathFunctions {
  /** Below this, an odd function whose slope at zero is one rounds to its argument. */
  private static final double TINY = 0x1p-28;

  /** Above this, one is nothing beside a square. */
  private static final double HUGE = 0x1p40;

  private MathFunctions() {}

  /** Returns the error function. */
  public static double erf(double x) {
    return Double.isNaN(x) ? x : Math.copySign(ErrorFunction.erf(Math.abs(x)), x);
  }

  /** Returns one minus the error function. */
  public static double erfc(double x) {
    if (Double.isNaN(x)) {
      return x;
    }
    return x < 0 ? ErrorFunction.erfcOfNegated(-x) : ErrorFunction.erfc(x);
  }

  /** Returns the inverse hyperbolic sine. */
  public static double asinh(double x) {
    double size = Math.abs(x);
    return size < TINY || !Double.isFinite(x) ? x : Math.copySign(logWithRoot(size, 1), x);
  }

  /** Returns the inverse hyperbolic cosine. */
  public static double acosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    return Double.isFinite(x) ? logWithRoot(x, -1) : x;
  }

  /** Returns log(x + sqrt(x^2 + term)). */
  private static double logWithRoot(double x, double term) {
    return x > HUGE
        ? DoubleDouble.of(x).log().plus(DoubleDouble.LN_2).high()
        : DoubleDouble.product(x, x).plus(term).squareRoot().plus(x).log().high();
  }

  /** Returns the inverse hyperbolic tangent. */
  public static double atanh(double x) {
    double size = Math.abs(x);
    if (size < TINY || Double.isNaN(x)) {
      return x;
    }
    if (size >= 1) {
      return size == 1 ? x * Double.POSITIVE_INFINITY : Double.NaN;
    }
    return DoubleDouble.sum(1, x).over(DoubleDouble.sum(1, -x)).log().high() / 2;
  }

  /** Returns two to a power, which is exact for a whole one. */
  public static double exp2(double x) {
    if (Double.isNaN(x) || Math.abs(x) > 1100) {
      return StrictMath.exp(x);
    }
    double whole = Math.rint(x);
    return Math.scalb(DoubleDouble.LN_2.times(x - whole).exp().high(), (int) whole);
  }

  /** Returns the logarithm to base two, which is exact for a power of two. */
  public static double log2(double x) {
    return x > 0 && Double.isFinite(x)
        ? DoubleDouble.of(x).log().over(DoubleDouble.LN_2).high()
        : StrictMath.log(x);
  }

  /** Returns a power. Unlike in Java, 1 to any power is 1, and so is -1 to an infinite one. */
  public static double pow(double base, double exponent) {
    return base == 1 || (base == -1 && Double.isInfinite(exponent))
        ? 1
        : StrictMath.pow(base, exponent);
  }

  /**
   * Returns a whole power. The sign is right for any exponent, though one beyond 2<sup>53</sup> is
   * rounded to a double for the magnitude.
   */
  public static double powi(double base, long exponent) {
    double size = StrictMath.pow(Math.abs(base), (double) exponent);
    return exponent % 2 == 0 ? size : Math.copySign(size, base);
  }

  /** Returns the nearest whole number, and for a half the one further from zero. */
  public static double round(double x) {
    double whole = trunc(x);
    return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
  }

  /** Returns a number without its fraction. */
  public static double trunc(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }
}
