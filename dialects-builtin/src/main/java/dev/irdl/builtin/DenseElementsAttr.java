package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.spi.syntax.Elidable;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A constant array of numbers: {@code dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}.
 *
 * <p>The elements are packed, and numbered with the last dimension running fastest. Where all are
 * equal the attribute is a splat, which holds only one however large its type. As an attribute, an
 * element is an {@link IntegerAttr}, a {@link FloatAttr}, or for a complex number an {@link
 * ArrayAttr} of its two parts.
 */
@AttrDef(name = "dense_int_or_fp_elements", keyword = "dense")
public abstract class DenseElementsAttr implements ElementsAttr, Elidable {
  /** Returns the type, whose shape is static. */
  @Override
  public abstract ShapedType type();

  /** Returns what is stored: every element, or one for a splat. A complex one is two scalars. */
  @Data
  public abstract PackedScalars scalars();

  /** Returns the constant with these scalars: those of every element, or of one for a splat. */
  @Factory("denseElementsAttr")
  public static DenseElementsAttr of(ShapedType type, PackedScalars scalars) {
    boolean collapses = isRedundant(type, scalars) && holdsEveryElement(type, scalars);
    return DenseElementsAttrImpl.create(
        type, collapses ? scalars.slice(0, partsOf(type.elementType())) : scalars);
  }

  /** Returns the constant with these elements, or the splat of a single one. */
  public static DenseElementsAttr of(ShapedType type, List<? extends Attribute> elements) {
    PackedScalars.Builder packed = builderFor(type.elementType());
    for (Attribute element : elements) {
      if (!(type.elementType() instanceof ComplexType)) {
        packed.add(element);
      } else if (element instanceof ArrayAttr pair && pair.elements().size() == 2) {
        packed.add(pair.elements().get(0)).add(pair.elements().get(1));
      } else {
        throw new InvalidIrException(
            "a complex element is an array of its two parts, not " + element);
      }
    }
    return of(type, packed.build());
  }

  /** Returns the constant whose elements are all this one. */
  public static DenseElementsAttr splat(ShapedType type, Attribute element) {
    return of(type, List.of(element));
  }

  /** Returns the constant with these integers, each of which must fit the element type. */
  public static DenseElementsAttr ofLongs(ShapedType type, long... values) {
    PackedScalars.Builder packed = builderFor(type.elementType()).reserve(values.length);
    for (long value : values) {
      packed.addLong(value);
    }
    return of(type, packed.build());
  }

  /** Returns the constant with these floats, each rounded to the element type. */
  public static DenseElementsAttr ofDoubles(ShapedType type, double... values) {
    PackedScalars.Builder packed = builderFor(type.elementType()).reserve(values.length);
    for (double value : values) {
      packed.addDouble(value);
    }
    return of(type, packed.build());
  }

  /** Returns the number of elements that the type has. */
  public long size() {
    return type().elementCount();
  }

  /** Returns whether one stored element stands for all. */
  public boolean isSplat() {
    return scalars().size() == partsOf(type().elementType());
  }

  /**
   * Returns the one element of a splat.
   *
   * @throws IllegalStateException if this is no splat
   */
  public Attribute splatValue() {
    if (!isSplat()) {
      throw new IllegalStateException("these elements of " + type() + " are not a splat");
    }
    return stored(0);
  }

  /** Returns an element. */
  public Attribute get(long index) {
    return stored(slotOf(index));
  }

  /** Returns the low 64 bits of an integer element, read as its type says. */
  public long getLong(long index) {
    return scalars().getLong(scalarSlotOf(index));
  }

  /** Returns the double that is nearest to a float element. */
  public double getDouble(long index) {
    return scalars().getDouble(scalarSlotOf(index));
  }

  /**
   * Returns a view of all elements.
   *
   * @throws ArithmeticException for a splat with more elements than a list can have
   */
  public List<Attribute> elements() {
    int size = Math.toIntExact(size());
    return new AbstractList<>() {
      @Override
      public Attribute get(int index) {
        return DenseElementsAttr.this.get(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /**
   * Returns a copy of all integer elements, as {@link #getLong} reads them.
   *
   * @throws ArithmeticException for a splat with more elements than an array can have
   */
  public long[] toLongArray() {
    long[] values = new long[Math.toIntExact(size())];
    Arrays.setAll(values, this::getLong);
    return values;
  }

  /**
   * Returns a copy of all float elements, as {@link #getDouble} reads them.
   *
   * @throws ArithmeticException for a splat with more elements than an array can have
   */
  public double[] toDoubleArray() {
    double[] values = new double[Math.toIntExact(size())];
    Arrays.setAll(values, this::getDouble);
    return values;
  }

  private int slotOf(long index) {
    if (!isSplat()) {
      return (int) Objects.checkIndex(index, scalars().size() / partsOf(type().elementType()));
    }
    Objects.checkIndex(index, size());
    return 0;
  }

  private int scalarSlotOf(long index) {
    if (type().elementType() instanceof ComplexType) {
      throw new IllegalStateException("an element of " + type() + " has two parts");
    }
    return slotOf(index);
  }

  private Attribute stored(int slot) {
    return type().elementType() instanceof ComplexType
        ? ArrayAttr.of(scalars().get(2 * slot), scalars().get(2 * slot + 1))
        : scalars().get(slot);
  }

  @Override
  public long elidableElements() {
    return isSplat() ? 0 : size();
  }

  /** Returns whether elements of a type are numbers, and so are packed. */
  static boolean canHold(Type elementType) {
    return Types.isScalar(elementType) || elementType instanceof ComplexType;
  }

  static int partsOf(Type elementType) {
    return elementType instanceof ComplexType ? 2 : 1;
  }

  static PackedScalars.Builder builderFor(Type elementType) {
    return PackedScalars.builder(scalarTypeOf(elementType));
  }

  private static Type scalarTypeOf(Type elementType) {
    return elementType instanceof ComplexType complex ? complex.elementType() : elementType;
  }

  private static boolean isRedundant(ShapedType type, PackedScalars scalars) {
    int parts = partsOf(type.elementType());
    return scalars.size() > parts && scalars.repeats(parts);
  }

  private static boolean holdsEveryElement(ShapedType type, PackedScalars scalars) {
    int parts = partsOf(type.elementType());
    return type.hasStaticShape()
        && scalars.size() % parts == 0
        && scalars.size() / parts == type.elementCount();
  }

  @Override
  public void verify(Verification check) {
    Shapes.requireStatic(type(), check);
    check.require(
        scalars().type().equals(scalarTypeOf(type().elementType())),
        "of %s cannot hold scalars of type %s",
        type(),
        scalars().type());
    check.require(
        isSplat() || holdsEveryElement(type(), scalars()),
        "needs all elements of %s or one for a splat, but has %s scalars",
        type(),
        scalars().size());
    check.require(!isRedundant(type(), scalars()), "must store equal elements only once");
  }

  @Parse
  static ElementsAttr parse(AttrParser parser) {
    return DenseLiteral.parseAttribute(parser);
  }

  @Print
  void print(AttrPrinter printer) {
    DenseWriter.write(this, printer.print('<'));
    printer.print('>');
  }
}
