package dev.irdl.arith;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsAttr;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;

/** A number, or a vector, tensor or memref of numbers, that is known beforehand. */
@OpDef(name = "constant", format = "attr-dict $value")
public abstract class ConstantOp extends Operation implements ConstantLike, NamesResults {
  /** The number or the elements. */
  @Property
  public abstract TypedAttr value();

  /** The constant as a value. */
  @Result
  public abstract Value result();

  @Infer("result")
  static Type resultType(TypedAttr value) {
    return value.type();
  }

  /**
   * Inserts a whole number of an integer, index or float type, and returns its value. In a vector
   * or a tensor, every element is that number.
   *
   * @throws InvalidIrException if an integer type is too narrow for it
   */
  @Factory
  static Value constant(IrBuilder builder, long value, Type type) {
    Type element = ShapedType.elementTypeOrSelf(type);
    return element instanceof FloatType real
        ? insert(
            builder,
            FloatAttr.of(FloatValue.ofInteger(real.format(), BigInteger.valueOf(value))),
            type)
        : insert(builder, IntegerAttr.of(value, element), type);
  }

  /** Inserts {@code true} or {@code false}, and returns its value. */
  @Factory
  static Value constant(IrBuilder builder, boolean value) {
    return Arith.constant(builder, IntegerAttr.of(value));
  }

  /**
   * Inserts the float that is nearest to a number, or a vector or a tensor full of it, and returns
   * its value.
   *
   * @throws InvalidIrException if the type does not hold floats
   */
  @Factory
  static Value constant(IrBuilder builder, double value, Type type) {
    if (!(ShapedType.elementTypeOrSelf(type) instanceof FloatType real)) {
      throw new InvalidIrException("the float " + value + " needs a float type, not " + type);
    }
    return insert(builder, FloatAttr.of(value, real), type);
  }

  private static Value insert(IrBuilder builder, TypedAttr number, Type type) {
    return Arith.constant(
        builder,
        type instanceof ShapedType shaped ? DenseElementsAttr.splat(shaped, number) : number);
  }

  /** Returns whether a constant can hold an attribute. */
  static boolean canHold(Attribute value) {
    return value instanceof IntegerAttr number
        ? !(number.type() instanceof IntegerType type) || type.isSignless()
        : value instanceof FloatAttr
            || (value instanceof ElementsAttr elements && fillsItsType(elements));
  }

  /** Only a splat can, if the number of elements is not known until the program runs. */
  private static boolean fillsItsType(ElementsAttr elements) {
    return !(elements.type() instanceof VectorType vector && vector.isScalable())
        || (elements instanceof DenseElementsAttr dense && dense.isSplat());
  }

  @Override
  public Attribute constantValue() {
    return value();
  }

  @Override
  public String resultName(int index) {
    if (!(value() instanceof IntegerAttr number)) {
      return "cst";
    }
    if (number.width() == 1) {
      return number.isZero() ? "false" : "true";
    }
    StringBuilder name = new StringBuilder("c");
    if (number.fitsLong()) {
      name.append(number.longValue());
    } else {
      name.append(number.value());
    }
    return (number.type() instanceof IndexType ? name : name.append("_i").append(number.width()))
        .toString();
  }

  @Override
  protected void verify(Verification check) {
    TypedAttr value = value();
    if (canHold(value)) {
      return;
    }
    if (value instanceof IntegerAttr) {
      throw check.error("needs a signless integer, but %s has a sign of its own", value.type());
    }
    throw value instanceof ElementsAttr
        ? check.error("can fill the scalable %s only with a splat", value.type())
        : check.error("holds a number or elements, not %s", value);
  }
}
