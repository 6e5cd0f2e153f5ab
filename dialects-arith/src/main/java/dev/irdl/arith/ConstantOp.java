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
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;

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
   * @throws IllegalArgumentException if an integer type is too narrow for it
   */
  @Factory
  static Value constant(IrBuilder builder, long value, Type type) {
    return Arith.constant(builder, IntegerAttr.of(value, type));
  }

  /** Inserts {@code true} or {@code false}, and returns its value. */
  @Factory
  static Value constant(IrBuilder builder, boolean value) {
    return Arith.constant(builder, IntegerAttr.of(value));
  }

  /** Inserts the float of a type that is nearest to a number, and returns its value. */
  @Factory
  static Value constant(IrBuilder builder, double value, Type type) {
    return Arith.constant(builder, FloatAttr.of(value, (FloatType) type));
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
  protected void verify(Verification check) {}
}
