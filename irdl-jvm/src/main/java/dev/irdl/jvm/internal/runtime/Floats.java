package dev.irdl.jvm.internal.runtime;

import dev.irdl.math.MathFunctions;

/** What the JVM lacks for {@code float} and {@code double}. */
public final class Floats {
  private Floats() {}

  public static float unsignedToFloat(long value) {
    return value >= 0 ? (float) value : 2 * (float) halved(value);
  }

  public static double unsignedToDouble(long value) {
    return value >= 0 ? (double) value : 2 * (double) halved(value);
  }

  /** The bit that is shifted out must still decide how the rest is rounded. */
  private static long halved(long value) {
    return value >>> 1 | (value & 1);
  }

  public static long toUnsigned(double value) {
    return value < 0x1p63 ? (long) value : (long) (value - 0x1p63) | Long.MIN_VALUE;
  }

  /** Returns C's power at the speed of Java's, which differs only in giving more NaNs. */
  public static double pow(double base, double exponent) {
    double power = Math.pow(base, exponent);
    return Double.isNaN(power) ? MathFunctions.pow(base, exponent) : power;
  }
}
