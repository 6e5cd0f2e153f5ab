package dev.irdl.number;

import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Exact multiplication by powers of ten, the one costly step in both reading and printing a float.
 *
 * <p>The {@code long} methods multiply by the leading 128 bits of the power. That decides nearly
 * every case without allocating, and they fall back on {@link BigInteger} where it does not.
 */
final class DecimalScaling {
  /** Bounds the powers that the {@code long} methods take. A double has up to 1074 decimals. */
  private static final int MAX_POWER = 1074;

  /** More than a double's precision and its two rounding bits, and less than a long holds. */
  private static final int WORKING_BITS = 58;

  /** Filled on demand to keep start-up short. Entries are immutable, so races are harmless. */
  private static final @Nullable Power[] POWERS = new Power[2 * MAX_POWER + 1];

  /**
   * The leading 128 bits of a power of ten, rounded down, and the binary exponent of the first bit.
   */
  private record Power(long high, long low, int log2) {}

  private DecimalScaling() {}

  /** Rounds the positive {@code digits * 10^tens} to nearest even in a format up to 64 bits. */
  static long round(FloatFormat format, long digits, int tens) {
    int twos = workingShift(digits, tens);
    long inexact = isInteger(digits, twos, tens) ? 0 : 1;
    return NarrowBits.round(format, false, floor(digits, twos, tens) | inexact, -twos);
  }

  /** Rounds {@code digits * 10^tens} to nearest even. */
  static FloatValue round(FloatFormat format, BigInteger digits, int tens) {
    Dyadic number = Dyadic.of(digits, 0);
    Dyadic power = Dyadic.of(BigInteger.TEN.pow(Math.abs(tens)), 0);
    Dyadic scaled = tens < 0 ? number.divide(power) : number.multiply(power);
    return scaled.round(format, RoundingMode.HALF_EVEN);
  }

  /** The number of bits in the positive integer {@code value * 10^tens}. */
  static int bitLength(long value, int tens) {
    int twos = workingShift(value, tens);
    return bitLength(floor(value, twos, tens)) - twos;
  }

  static int bitLength(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }

  /** The integer part of {@code value * 2^twos * 10^tens}, which must be from 1 to 2^62. */
  static long floor(long value, int twos, int tens) {
    Power power = power(tens);
    int padding = Long.numberOfLeadingZeros(value);
    long factor = value << padding;
    long carried = unsignedMultiplyHigh(factor, power.low);
    long middle = factor * power.high + carried;
    long top = unsignedMultiplyHigh(factor, power.high);
    if (Long.compareUnsigned(middle, carried) < 0) {
      top++;
    }
    int shift = padding - twos - power.log2 - 1;
    long floor = top >>> shift;
    // The product is short by less than two units of its middle word, which matters only when
    // adding them would carry into the integer part.
    if ((middle | 1) != -1 || (top + 1) >>> shift == floor) {
      return floor;
    }
    return isInteger(value, twos, tens)
        ? floor + 1
        : floor(BigInteger.valueOf(value), twos, tens).longValue();
  }

  /** The integer part of {@code value * 2^twos * 10^tens}. */
  static BigInteger floor(BigInteger value, int twos, int tens) {
    BigInteger power = BigInteger.TEN.pow(Math.abs(tens));
    return tens < 0 ? value.shiftLeft(twos).divide(power) : value.multiply(power).shiftLeft(twos);
  }

  /** The power of two that gives {@code value * 10^tens} the working bits, or one more. */
  private static int workingShift(long value, int tens) {
    return WORKING_BITS - bitLength(value) - power(tens).log2;
  }

  private static boolean isInteger(long value, int twos, int tens) {
    if (Long.numberOfTrailingZeros(value) + twos + tens < 0) {
      return false;
    }
    long rest = value;
    for (int fives = tens; fives < 0; fives++) {
      if (rest % 5 != 0) {
        return false;
      }
      rest /= 5;
    }
    return true;
  }

  private static Power power(int tens) {
    Power power = POWERS[tens + MAX_POWER];
    if (power == null) {
      power = computePower(tens);
      POWERS[tens + MAX_POWER] = power;
    }
    return power;
  }

  private static Power computePower(int tens) {
    int length = BigInteger.TEN.pow(Math.abs(tens)).bitLength();
    int log2 = tens < 0 ? -length : length - 1;
    BigInteger leading = floor(BigInteger.ONE, 2 * Long.SIZE - 1 - log2, tens);
    return new Power(leading.shiftRight(Long.SIZE).longValue(), leading.longValue(), log2);
  }

  private static long unsignedMultiplyHigh(long a, long b) {
    return Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a);
  }
}
