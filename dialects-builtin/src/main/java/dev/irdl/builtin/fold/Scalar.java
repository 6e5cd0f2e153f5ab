package dev.irdl.builtin.fold;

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
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The bits of one integer, index or float. Unlike an attribute it is not interned, and up to 64
 * bits it needs no {@link BigInteger}, so it is cheap to compute with.
 *
 * <p>The operators here are those on integers of one type whose result does not depend on the sign.
 * They wrap around, and throw {@link IllegalArgumentException} for a float or for two types. {@link
 * Signedness} has the others, and {@link #floatValue} leads to those on floats.
 */
public final class Scalar {
  private final Type type;

  /** The low 64 bits, sign-extended if the type has fewer. */
  private final long low;

  /** The signed value, if the type has more than 64 bits. */
  private final @Nullable BigInteger wide;

  private Scalar(Type type, long low, @Nullable BigInteger wide) {
    this.type = type;
    this.low = low;
    this.wide = wide;
  }

  /** Returns the scalar with these bits, truncated or sign-extended to the width of a type. */
  public static Scalar of(Type type, long bits) {
    int spare = Long.SIZE - Types.bitWidth(type);
    return spare < 0
        ? new Scalar(type, bits, BigInteger.valueOf(bits))
        : new Scalar(type, spare == Long.SIZE ? 0 : bits << spare >> spare, null);
  }

  /** Returns the scalar with these bits, truncated or sign-extended to the width of a type. */
  public static Scalar of(Type type, BigInteger bits) {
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

  /**
   * Returns a float as a scalar.
   *
   * @throws IllegalArgumentException unless the type has the float's format
   */
  public static Scalar of(Type type, FloatValue real) {
    if (!(type instanceof FloatType stated && stated.format().equals(real.format()))) {
      throw new IllegalArgumentException(FloatAttr.of(real) + " is not of the type " + type);
    }
    return real.format().width() <= Long.SIZE ? of(type, real.lowBits()) : of(type, real.bits());
  }

  /** Returns {@code true} or {@code false} as an {@code i1}. */
  public static Scalar of(boolean truth) {
    return of(Types.I1, truth ? 1 : 0);
  }

  /** Returns the number in an integer or float attribute, and null for anything else. */
  public static @Nullable Scalar from(@Nullable Attribute constant) {
    if (constant instanceof IntegerAttr integer) {
      return integer.fitsLong()
          ? of(integer.type(), integer.longValue())
          : of(integer.type(), integer.signedValue());
    }
    return constant instanceof FloatAttr real ? of(real.type(), real.value()) : null;
  }

  /** Returns what {@link #from} does, or the number that every element of a splat is. */
  public static @Nullable Scalar fromNumberOrSplat(@Nullable Attribute constant) {
    return from(
        constant instanceof DenseElementsAttr dense && dense.isSplat()
            ? dense.splatValue()
            : constant);
  }

  /** Returns the number of a value that is a constant number or splat, and else null. */
  public static @Nullable Scalar match(Value value) {
    return fromNumberOrSplat(ConstantLike.valueOf(value));
  }

  /** Returns whether a value is a constant number or splat that passes a test. */
  public static boolean matches(Value value, Predicate<Scalar> test) {
    Scalar scalar = match(value);
    return scalar != null && test.test(scalar);
  }

  /** Returns the integer, index or float type. */
  public Type type() {
    return type;
  }

  /** Returns the number of bits, which is 64 for an index. */
  public int width() {
    return Types.bitWidth(type);
  }

  /** Returns this number as an integer or float attribute. */
  public TypedAttr toAttribute() {
    if (type instanceof FloatType) {
      return FloatAttr.of(floatValue());
    }
    return wide == null ? IntegerAttr.wrapping(low, type) : IntegerAttr.wrapping(wide, type);
  }

  /** Returns the bits, truncated or sign-extended to 64. So {@code true} gives -1. */
  public long longValue() {
    return low;
  }

  /** Returns the bits read as two's complement. */
  public BigInteger signed() {
    return wide == null ? BigInteger.valueOf(low) : wide;
  }

  /** Returns the bits read as a number that is not negative. */
  public BigInteger unsigned() {
    BigInteger signed = signed();
    return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
  }

  /**
   * Returns the float that this is.
   *
   * @throws IllegalStateException if this is an integer
   */
  public FloatValue floatValue() {
    if (!(type instanceof FloatType real)) {
      throw new IllegalStateException(this + " is not a float");
    }
    FloatFormat format = real.format();
    return wide == null ? FloatValue.ofBits(format, low) : FloatValue.ofBits(format, wide);
  }

  /** Returns whether no bit is set, which is not so for the float -0.0. */
  public boolean isZero() {
    return wide == null ? low == 0 : wide.signum() == 0;
  }

  /** Returns whether this is the identity of multiplication, as {@code true} is in {@code i1}. */
  public boolean isOne() {
    return type instanceof FloatType real
        ? floatValue().equals(FloatValue.of(real.format(), 1))
        : hasBits(width() == 1 ? -1 : 1);
  }

  /** Returns whether this is -1 when read as signed, so that every bit is set. */
  public boolean isAllOnes() {
    return hasBits(-1);
  }

  /** Returns whether this is less than its own width, as the amount of a shift must be. */
  public boolean isShiftAmount() {
    return low >= 0 && low < width() && hasBits(low);
  }

  /** Returns these bits in another type, truncated or sign-extended. */
  public Scalar withType(Type other) {
    return wide == null ? of(other, low) : of(other, wide);
  }

  /** Returns the sum. */
  public Scalar plus(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low + other.low) : of(type, wide.add(other.signed()));
  }

  /** Returns the difference. */
  public Scalar minus(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low - other.low) : of(type, wide.subtract(other.signed()));
  }

  /** Returns the product. */
  public Scalar times(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low * other.low) : of(type, wide.multiply(other.signed()));
  }

  /** Returns the bits that are set in both. */
  public Scalar and(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low & other.low) : of(type, wide.and(other.signed()));
  }

  /** Returns the bits that are set in either. */
  public Scalar or(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low | other.low) : of(type, wide.or(other.signed()));
  }

  /** Returns the bits that are set in just one. */
  public Scalar xor(Scalar other) {
    requireSameInteger(other);
    return wide == null ? of(type, low ^ other.low) : of(type, wide.xor(other.signed()));
  }

  /** Shifts to the left by an amount that is not negative and is less than the width. */
  public Scalar shiftLeft(int amount) {
    requireShift(amount);
    return wide == null ? of(type, low << amount) : of(type, wide.shiftLeft(amount));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scalar that
        && type.equals(that.type)
        && low == that.low
        && Objects.equals(wide, that.wide);
  }

  @Override
  public int hashCode() {
    return Objects.hash(type, low, wide);
  }

  @Override
  public String toString() {
    return toAttribute().toString();
  }

  boolean isWide() {
    return wide != null;
  }

  void requireSameInteger(Scalar other) {
    if (type instanceof FloatType || !type.equals(other.type)) {
      throw new IllegalArgumentException(
          "expected integers of one type, but found " + this + " and " + other);
    }
  }

  void requireShift(int amount) {
    if (type instanceof FloatType || amount < 0 || amount >= width()) {
      throw new IllegalArgumentException("cannot shift " + this + " by " + amount);
    }
  }

  private boolean hasBits(long bits) {
    return low == bits && (wide == null || wide.bitLength() < Long.SIZE);
  }
}
