package dev.irdl.jvm.internal.runtime;

import java.math.BigInteger;

/** What {@link BigInteger} lacks for integers of more than 64 bits, which are held as signed. */
public final class WideIntegers {
  private WideIntegers() {}

  public static BigInteger parse(String hexadecimal) {
    return new BigInteger(hexadecimal, 16);
  }

  public static BigInteger wrap(BigInteger value, int width) {
    if (value.bitLength() < width) {
      return value;
    }
    BigInteger low = unsigned(value, width);
    return low.testBit(width - 1) ? low.subtract(BigInteger.ONE.shiftLeft(width)) : low;
  }

  public static BigInteger unsigned(BigInteger value, int width) {
    return value.and(BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE));
  }

  /** An amount beyond the width gives poison, which must not take all memory. */
  public static int shiftAmount(BigInteger amount, int width) {
    return Math.floorMod(amount.intValue(), width);
  }

  public static int leadingZeros(BigInteger value, int width) {
    return value.signum() < 0 ? 0 : width - value.bitLength();
  }

  public static int trailingZeros(BigInteger value, int width) {
    return value.signum() == 0 ? width : value.getLowestSetBit();
  }

  /** Returns the long nearest to an exponent that has its parity. */
  public static long toExponent(BigInteger value) {
    if (value.bitLength() < Long.SIZE) {
      return value.longValue();
    }
    return (value.signum() > 0 ? Long.MAX_VALUE - 1 : Long.MIN_VALUE) + (value.longValue() & 1);
  }
}
