package dev.irdl.arith;

import java.math.BigInteger;

/** The two ways to read the bits of a signless integer. */
enum Reading {
  SIGNED,
  UNSIGNED;

  BigInteger of(Scalar scalar) {
    return this == SIGNED ? scalar.signed() : scalar.unsigned();
  }

  BigInteger least(int width) {
    return this == SIGNED && width > 0 ? greatest(width).not() : BigInteger.ZERO;
  }

  BigInteger greatest(int width) {
    int magnitude = this == SIGNED ? Math.max(width - 1, 0) : width;
    return BigInteger.ONE.shiftLeft(magnitude).subtract(BigInteger.ONE);
  }

  /** Returns whether some integer of a width reads as a number. */
  boolean fits(BigInteger number, int width) {
    return this == SIGNED
        ? number.signum() == 0 || number.bitLength() < width
        : number.signum() >= 0 && number.bitLength() <= width;
  }

  /** Returns the flag which promises that a result fits. */
  OverflowFlag noWrap() {
    return this == SIGNED ? OverflowFlag.NSW : OverflowFlag.NUW;
  }
}
