package dev.irdl.arith;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One number, as folds see it. It is not interned as an attribute is, and up to 64 bits the common
 * operations need no {@link BigInteger}. All of them wrap around.
 *
 * @param type an integer, index or float type
 * @param low the low 64 bits, filled up with copies of the highest bit
 * @param wide all the bits as two's complement, if the type has more than 64
 */
record Scalar(Type type, long low, @Nullable BigInteger wide) {
  /** Returns the number of a type that has as many of these low bits as it holds. */
  static Scalar of(Type type, long bits) {
    int spare = Long.SIZE - Types.bitWidth(type);
    return spare < 0
        ? new Scalar(type, bits, BigInteger.valueOf(bits))
        : new Scalar(type, spare == Long.SIZE ? 0 : bits << spare >> spare, null);
  }

  /** Returns the number of a type that has as many of these low bits as it holds. */
  static Scalar of(Type type, BigInteger bits) {
    int width = Types.bitWidth(type);
    if (width <= Long.SIZE) {
      return of(type, bits.longValue());
    }
    if (bits.bitLength() < width) {
      return new Scalar(type, bits.longValue(), bits);
    }
    BigInteger above = BigInteger.valueOf(-1).shiftLeft(width);
    return new Scalar(
        type, bits.longValue(), bits.testBit(width - 1) ? bits.or(above) : bits.andNot(above));
  }

  static Scalar of(Type type, FloatValue real) {
    return real.format().width() <= Long.SIZE ? of(type, real.lowBits()) : of(type, real.bits());
  }

  static Scalar of(boolean truth) {
    return of(Types.I1, truth ? 1 : 0);
  }

  /** Returns the number that a constant is, or that all its elements are, or else null. */
  static @Nullable Scalar of(Value value) {
    Attribute constant = ConstantLike.valueOf(value);
    return constant == null ? null : ofEach(constant);
  }

  /** Returns the number that a constant is, or that each of its elements is, or else null. */
  static @Nullable Scalar ofEach(Attribute constant) {
    return of(
        constant instanceof DenseElementsAttr dense && dense.isSplat()
            ? dense.splatValue()
            : constant);
  }

  /** Returns the number that an attribute is, or null. */
  static @Nullable Scalar of(@Nullable Attribute constant) {
    if (constant instanceof IntegerAttr integer) {
      return integer.fitsLong()
          ? of(integer.type(), integer.longValue())
          : of(integer.type(), integer.signedValue());
    }
    return constant instanceof FloatAttr real ? of(real.type(), real.value()) : null;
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

  TypedAttr toAttribute() {
    if (type instanceof FloatType) {
      return FloatAttr.of(real());
    }
    return wide == null ? IntegerAttr.wrapping(low, type) : IntegerAttr.wrapping(wide, type);
  }

  int width() {
    return Types.bitWidth(type);
  }

  BigInteger signed() {
    return wide == null ? BigInteger.valueOf(low) : wide;
  }

  BigInteger unsigned() {
    BigInteger signed = signed();
    return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
  }

  FloatValue real() {
    FloatFormat format = ((FloatType) type).format();
    return wide == null ? FloatValue.ofBits(format, low) : FloatValue.ofBits(format, wide);
  }

  /** Returns whether no bit is set. */
  boolean isZero() {
    return wide == null ? low == 0 : wide.signum() == 0;
  }

  /** Returns whether this is the identity of multiplication, as {@code true} is in {@code i1}. */
  boolean isOne() {
    return type instanceof FloatType real
        ? real().equals(FloatValue.of(real.format(), 1))
        : hasBits(width() == 1 ? -1 : 1);
  }

  boolean isAllOnes() {
    return hasBits(-1);
  }

  private boolean hasBits(long bits) {
    return low == bits && (wide == null || wide.bitLength() < Long.SIZE);
  }

  /** Returns whether shifting an integer of this type by this much is defined. */
  boolean isShiftAmount() {
    return low >= 0 && low < width() && hasBits(low);
  }

  /** Returns these bits in another type, cut off or filled up with copies of the highest. */
  Scalar as(Type other) {
    return wide == null ? of(other, low) : of(other, wide);
  }

  Scalar plus(Scalar other) {
    return wide == null ? of(type, low + other.low) : of(type, wide.add(other.signed()));
  }

  Scalar minus(Scalar other) {
    return wide == null ? of(type, low - other.low) : of(type, wide.subtract(other.signed()));
  }

  Scalar times(Scalar other) {
    return wide == null ? of(type, low * other.low) : of(type, wide.multiply(other.signed()));
  }

  Scalar and(Scalar other) {
    return wide == null ? of(type, low & other.low) : of(type, wide.and(other.signed()));
  }

  Scalar or(Scalar other) {
    return wide == null ? of(type, low | other.low) : of(type, wide.or(other.signed()));
  }

  Scalar xor(Scalar other) {
    return wide == null ? of(type, low ^ other.low) : of(type, wide.xor(other.signed()));
  }

  Scalar shiftLeft(int amount) {
    return wide == null ? of(type, low << amount) : of(type, wide.shiftLeft(amount));
  }
}
