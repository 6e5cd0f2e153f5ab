package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A constant of an integer or index type. It holds a pattern of bits, which reads as unsigned for
 * an unsigned type and as two's complement for any other. A boolean is a constant of type {@code
 * i1}.
 */
public final class IntegerAttr extends CoreAttribute implements TypedAttr {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION = new CoreDefinition("integer", IntegerAttr.class);

  /** The constant {@code true}. */
  public static final IntegerAttr TRUE = of(1, IntegerType.of(1));

  /** The constant {@code false}. */
  public static final IntegerAttr FALSE = of(0, IntegerType.of(1));

  private final Type type;
  // The bits as two's complement: in the long if they fit there, else in the BigInteger.
  private final long narrow;
  private final @Nullable BigInteger wide;

  private IntegerAttr(Type type, long narrow, @Nullable BigInteger wide) {
    this.type = type;
    this.narrow = narrow;
    this.wide = wide;
  }

  /** Returns {@link #TRUE} or {@link #FALSE}. */
  public static IntegerAttr of(boolean value) {
    return value ? TRUE : FALSE;
  }

  /**
   * Returns a constant.
   *
   * @throws InvalidIrException if the type cannot hold the value. A signless type holds what either
   *     the signed or the unsigned type of its width does.
   */
  public static IntegerAttr of(long value, Type type) {
    requireFit(value, type);
    return wrapping(value, type);
  }

  /** Returns a constant of any width, as {@link #of(long, Type)} does. */
  public static IntegerAttr of(BigInteger value, Type type) {
    requireFit(value.signum() < 0, value.bitLength(), type);
    return wrapping(value, type);
  }

  /** Returns the constant that has as many of the value's low bits as the type holds. */
  public static IntegerAttr wrapping(long value, Type type) {
    int spare = Math.max(64 - width(type), 0);
    return intern(new IntegerAttr(type, spare == 64 ? 0 : value << spare >> spare, null));
  }

  /** Returns the constant that has as many of the value's low bits as the type holds. */
  public static IntegerAttr wrapping(BigInteger value, Type type) {
    int width = width(type);
    if (width <= 64 || value.bitLength() < 64) {
      return wrapping(value.longValue(), type);
    }
    BigInteger signed = value;
    if (value.bitLength() >= width) {
      BigInteger modulus = BigInteger.ONE.shiftLeft(width);
      BigInteger low = value.and(modulus.subtract(BigInteger.ONE));
      signed = low.testBit(width - 1) ? low.subtract(modulus) : low;
    }
    return intern(
        new IntegerAttr(type, signed.longValue(), signed.bitLength() < 64 ? null : signed));
  }

  static void requireFit(long value, Type type) {
    requireFit(value < 0, 64 - Long.numberOfLeadingZeros(value < 0 ? ~value : value), type);
  }

  private static void requireFit(boolean negative, int bitLength, Type type) {
    IntegerType.Signedness signedness =
        type instanceof IntegerType integer ? integer.signedness() : IntegerType.Signedness.SIGNED;
    if (negative && signedness == IntegerType.Signedness.UNSIGNED) {
      throw new InvalidIrException("a negative value does not fit the unsigned type " + type);
    }
    boolean needsSignBit =
        negative || (bitLength > 0 && signedness == IntegerType.Signedness.SIGNED);
    if (bitLength + (needsSignBit ? 1 : 0) > width(type)) {
      throw new InvalidIrException("the value is out of range for " + type);
    }
  }

  private static int width(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width();
    }
    if (type instanceof IndexType) {
      return 64;
    }
    throw new InvalidIrException("an integer needs an integer or index type, not " + type);
  }

  @Override
  public Type type() {
    return type;
  }

  /** Returns the number of bits. */
  public int width() {
    return width(type);
  }

  /** Returns the number, read as the type says. */
  public BigInteger value() {
    return isUnsigned() ? unsignedValue() : signedValue();
  }

  /** Returns the low 64 bits of {@link #value}. */
  public long longValue() {
    return isUnsigned() && width() < 64 ? narrow & ((1L << width()) - 1) : narrow;
  }

  /** Returns whether {@link #longValue} is the whole of {@link #value}. */
  public boolean fitsLong() {
    return wide == null && (narrow >= 0 || !isUnsigned() || width() < 64);
  }

  /** Returns the bits read as two's complement. */
  public BigInteger signedValue() {
    return wide != null ? wide : BigInteger.valueOf(narrow);
  }

  /** Returns the bits read as an unsigned number. */
  public BigInteger unsignedValue() {
    BigInteger signed = signedValue();
    return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
  }

  /** Returns whether no bit is set. */
  public boolean isZero() {
    return wide == null && narrow == 0;
  }

  private boolean isUnsigned() {
    return type instanceof IntegerType integer
        && integer.signedness() == IntegerType.Signedness.UNSIGNED;
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(type);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return type.hashCode()
        + (wide != null ? wide.hashCode() : Long.hashCode(narrow * 0x9E3779B97F4A7C15L));
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof IntegerAttr that
        && type.equals(that.type)
        && narrow == that.narrow
        && Objects.equals(wide, that.wide);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    if (type.equals(Types.I1)) {
      out.text(isZero() ? "false" : "true");
      return;
    }
    if (fitsLong()) {
      out.number(longValue());
    } else {
      out.text(value().toString());
    }
    suffix.print(out, type, type.equals(Types.I64));
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    // A boolean is 0 or 1, though its bit reads as a sign.
    BigInteger number = width() == 1 ? unsignedValue() : value();
    IntegerAttr other = of(number, Parts.narrow(parameters.get(0), Type.class));
    if (!number.equals(other.width() == 1 ? other.unsignedValue() : other.value())) {
      throw new InvalidIrException(other.type + " cannot hold " + this);
    }
    return other;
  }
}
