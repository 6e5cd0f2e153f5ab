package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.math.BigInteger;

/** Stores a number of a fixed type, which formats therefore do not write. */
abstract class NumberStorage<T> implements Storage<T>, Constraint {
  final Type type;

  NumberStorage(Type type) {
    this.type = type;
  }

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof IntegerAttr integer
        ? integer.type().equals(type)
        : attribute instanceof FloatAttr real && real.type().equals(type);
  }

  @Override
  public Constraint widened() {
    return type.equals(Types.I1)
        ? Constraint.anyOf(IntegerAttr.FALSE, IntegerAttr.TRUE)
        : Constraint.base(type instanceof FloatType ? FloatAttr.class : IntegerAttr.class);
  }

  @Override
  public String describe() {
    return type.equals(Types.I1) ? "true or false" : "a number of type " + type;
  }

  @Override
  public Attribute parse(AttrParser parser) {
    return parser.attribute(type);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printer.printWithoutType(attribute);
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.NUMBER;
  }

  /** Refuses an integer that would read back as another, as 200 would from a signless byte. */
  final Attribute exactly(IntegerAttr stored, T value) {
    if (!decode(stored).equals(value)) {
      throw new InvalidIrException(
          value + " would read back from " + type + " as " + decode(stored));
    }
    return stored;
  }

  static final class OfBoolean extends NumberStorage<Boolean> {
    OfBoolean() {
      super(Types.I1);
    }

    @Override
    public Attribute encode(Boolean value) {
      return IntegerAttr.of(value);
    }

    @Override
    public Boolean decode(Attribute attribute) {
      return !((IntegerAttr) attribute).isZero();
    }
  }

  static final class OfInt extends NumberStorage<Integer> {
    OfInt(Type type) {
      super(type);
    }

    @Override
    public Attribute encode(Integer value) {
      return exactly(IntegerAttr.of(value, type), value);
    }

    @Override
    public Integer decode(Attribute attribute) {
      return (int) ((IntegerAttr) attribute).longValue();
    }

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr integer
          && super.matches(attribute, bindings)
          && integer.fitsLong()
          && integer.longValue() == (int) integer.longValue();
    }
  }

  static final class OfLong extends NumberStorage<Long> {
    /**
     * A negative long stands for the upper half of a {@code ui64}, as in {@link
     * Long#toUnsignedString}.
     */
    private final boolean usesSignBit;

    OfLong(Type type) {
      super(type);
      usesSignBit = type.equals(IntegerType.of(Long.SIZE, IntegerType.Signedness.UNSIGNED));
    }

    @Override
    public Attribute encode(Long value) {
      return usesSignBit
          ? IntegerAttr.wrapping(value, type)
          : exactly(IntegerAttr.of(value, type), value);
    }

    @Override
    public Long decode(Attribute attribute) {
      IntegerAttr integer = (IntegerAttr) attribute;
      return usesSignBit ? integer.value().longValue() : integer.longValue();
    }

    @Override
    public boolean matches(Attribute attribute, Bindings bindings) {
      return attribute instanceof IntegerAttr integer
          && super.matches(attribute, bindings)
          && (usesSignBit || integer.fitsLong());
    }
  }

  static final class OfBigInteger extends NumberStorage<BigInteger> {
    OfBigInteger(Type type) {
      super(type);
    }

    @Override
    public Attribute encode(BigInteger value) {
      return exactly(IntegerAttr.of(value, type), value);
    }

    @Override
    public BigInteger decode(Attribute attribute) {
      return ((IntegerAttr) attribute).value();
    }
  }

  static final class OfFloat extends NumberStorage<Float> {
    OfFloat(Type type) {
      super(type);
    }

    @Override
    public Attribute encode(Float value) {
      return FloatAttr.of(value, (FloatType) type);
    }

    @Override
    public Float decode(Attribute attribute) {
      return (float) ((FloatAttr) attribute).doubleValue();
    }
  }

  static final class OfDouble extends NumberStorage<Double> {
    OfDouble(Type type) {
      super(type);
    }

    @Override
    public Attribute encode(Double value) {
      return FloatAttr.of(value, (FloatType) type);
    }

    @Override
    public Double decode(Attribute attribute) {
      return ((FloatAttr) attribute).doubleValue();
    }
  }
}
