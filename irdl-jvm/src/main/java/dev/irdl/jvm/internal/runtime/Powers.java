package dev.irdl.jvm.internal.runtime;

import java.math.BigInteger;

/** Powers of integers, which wrap around. A fraction is rounded toward zero. */
public final class Powers {
  private Powers() {}

  public static long power(long base, long exponent) {
    if (exponent < 0 && base != 1 && base != -1) {
      return 1 / base;
    }
    long result = 1;
    for (long square = base, rest = exponent; rest != 0; square *= square, rest >>>= 1) {
      result *= (rest & 1) == 0 ? 1 : square;
    }
    return result;
  }

  public static BigInteger power(BigInteger base, BigInteger exponent, int width) {
    return exponent.signum() < 0 && !base.abs().equals(BigInteger.ONE)
        ? BigInteger.ONE.divide(base)
        : base.modPow(exponent.abs(), BigInteger.ONE.shiftLeft(width));
  }
}
