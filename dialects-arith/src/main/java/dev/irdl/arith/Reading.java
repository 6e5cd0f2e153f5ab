package dev.irdl.arith;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.math.BigInteger;

/** The two ways to read the bits of a signless integer. */
enum Reading {
  SIGNED,
  UNSIGNED;

  BigInteger of(Scalar scalar) {
    return this == SIGNED ? scalar.signed() : scalar.unsigned();
  }

  /** Compares two integers of one type, as {@code compareTo} does. */
  int compare(Scalar lhs, Scalar rhs) {
    if (lhs.wide() != null) {
      return of(lhs).compareTo(of(rhs));
    }
    return this == SIGNED
        ? Long.compare(lhs.low(), rhs.low())
        : Long.compareUnsigned(lhs.low(), rhs.low());
  }

  /** Returns an integer in another type, cut off or widened so that it reads the same. */
  Scalar resize(Scalar scalar, Type type) {
    return this == SIGNED ? scalar.as(type) : shiftRight(scalar, 0, type);
  }

  /** Shifts an integer to the right by less than its width, and resizes it. */
  Scalar shiftRight(Scalar scalar, int amount, Type type) {
    if (scalar.wide() != null || Types.bitWidth(type) > Long.SIZE) {
      return Scalar.of(type, of(scalar).shiftRight(amount));
    }
    int spare = Long.SIZE - scalar.width();
    return Scalar.of(
        type, this == SIGNED ? scalar.low() >> amount : scalar.low() << spare >>> spare >>> amount);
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

  /** Returns the greatest or the least number of a type. */
  Scalar extreme(Type type, boolean isGreatest) {
    int width = Types.bitWidth(type);
    if (width == 0 || width > Long.SIZE) {
      return Scalar.of(type, isGreatest ? greatest(width) : least(width));
    }
    long least = this == SIGNED ? 1L << (width - 1) : 0;
    return Scalar.of(type, isGreatest ? ~least : least);
  }

  /** Returns the flag which promises that a result fits. */
  OverflowFlag noWrap() {
    return this == SIGNED ? OverflowFlag.NSW : OverflowFlag.NUW;
  }
}
