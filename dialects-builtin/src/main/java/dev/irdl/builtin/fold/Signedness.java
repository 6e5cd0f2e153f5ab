package dev.irdl.builtin.fold;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import java.math.BigInteger;

/** The two ways to read the bits of an integer, and the operations in which they differ. */
public enum Signedness {
  /** As two's complement. */
  SIGNED,
  /** As a number that is not negative. */
  UNSIGNED;

  /** Returns the number that the bits of a scalar stand for. */
  public BigInteger read(Scalar scalar) {
    return this == SIGNED ? scalar.signed() : scalar.unsigned();
  }

  /** Compares two integers of one type, as {@code compareTo} does. */
  public int compare(Scalar lhs, Scalar rhs) {
    lhs.requireSameInteger(rhs);
    if (lhs.isWide()) {
      return read(lhs).compareTo(read(rhs));
    }
    return this == SIGNED
        ? Long.compare(lhs.longValue(), rhs.longValue())
        : Long.compareUnsigned(lhs.longValue(), rhs.longValue());
  }

  /** Returns an integer in another type: truncated, or else sign-extended or zero-extended. */
  public Scalar resize(Scalar scalar, Type type) {
    return this == SIGNED ? scalar.withType(type) : shiftRight(scalar, 0, type);
  }

  /**
   * Shifts an integer to the right by an amount that is not negative and is less than the width.
   */
  public Scalar shiftRight(Scalar scalar, int amount) {
    scalar.requireShift(amount);
    return shiftRight(scalar, amount, scalar.type());
  }

  private Scalar shiftRight(Scalar scalar, int amount, Type type) {
    if (scalar.isWide() || Types.bitWidth(type) > Long.SIZE) {
      return Scalar.of(type, read(scalar).shiftRight(amount));
    }
    long bits = scalar.longValue();
    int spare = Long.SIZE - scalar.width();
    return Scalar.of(type, this == SIGNED ? bits >> amount : bits << spare >>> spare >>> amount);
  }

  /** Returns the least number that an integer of a width can stand for. */
  public BigInteger minValue(int width) {
    return this == SIGNED && width > 0 ? maxValue(width).not() : BigInteger.ZERO;
  }

  /** Returns the greatest number that an integer of a width can stand for. */
  public BigInteger maxValue(int width) {
    int magnitude = this == SIGNED ? Math.max(width - 1, 0) : width;
    return BigInteger.ONE.shiftLeft(magnitude).subtract(BigInteger.ONE);
  }

  /** Returns whether an integer of a width can stand for a number. */
  public boolean fits(BigInteger number, int width) {
    return this == SIGNED
        ? number.signum() == 0 || number.bitLength() < width
        : number.signum() >= 0 && number.bitLength() <= width;
  }
}
