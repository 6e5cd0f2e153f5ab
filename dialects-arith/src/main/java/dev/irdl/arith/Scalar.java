package dev.irdl.arith;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One number, as folds see it. Integers of every width are computed exactly and wrapped around only
 * when they become constants again, so no fold has an overflow of its own to mind.
 *
 * @param type an integer, index or float type
 * @param signed an integer's bits read as two's complement, or the bits of a float
 */
record Scalar(Type type, BigInteger signed) {
  /** Returns the number that a constant is, or that all its elements are, or else null. */
  static @Nullable Scalar of(Value value) {
    Attribute constant = ConstantLike.valueOf(value);
    return of(
        constant instanceof DenseElementsAttr dense && dense.isSplat()
            ? dense.splatValue()
            : constant);
  }

  /** Returns the number that an attribute is, or null. */
  static @Nullable Scalar of(@Nullable Attribute constant) {
    if (constant instanceof IntegerAttr integer) {
      return new Scalar(integer.type(), integer.signedValue());
    }
    return constant instanceof FloatAttr real ? new Scalar(real.type(), real.value().bits()) : null;
  }

  /** Returns the number that a constant with no shape is, or else null. */
  static @Nullable Scalar ofNumber(Value value) {
    return of(ConstantLike.valueOf(value));
  }

  /** Returns whether a value is a constant number or splat that passes a test. */
  static boolean is(Value value, Predicate<Scalar> test) {
    Scalar scalar = of(value);
    return scalar != null && test.test(scalar);
  }

  int width() {
    return Types.bitWidth(type);
  }

  BigInteger unsigned() {
    return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
  }

  FloatValue real() {
    return FloatValue.ofBits(((FloatType) type).format(), signed);
  }

  /** Returns whether no bit is set. */
  boolean isZero() {
    return signed.signum() == 0;
  }

  /** Returns whether this is the identity of multiplication, as {@code true} is in {@code i1}. */
  boolean isOne() {
    return type instanceof FloatType real
        ? real().equals(FloatValue.of(real.format(), 1))
        : width() == 1 ? !isZero() : signed.equals(BigInteger.ONE);
  }

  boolean isAllOnes() {
    return signed.signum() < 0 && signed.bitLength() == 0;
  }

  /** Returns whether shifting an integer of this type by this much is defined. */
  boolean isShiftAmount() {
    return unsigned().compareTo(BigInteger.valueOf(width())) < 0;
  }
}
