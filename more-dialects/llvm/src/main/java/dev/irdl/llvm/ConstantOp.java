package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.ConstantChecks;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.ConstantLike;

/**
 * Gives a number, a string or an aggregate of constants. The result's type counts, not the
 * attribute's.
 */
@OpDef(name = "mlir.constant", format = "`(` $value `)` attr-dict `:` type($result)")
public abstract class ConstantOp extends Operation implements ConstantLike {
  /** The constant. */
  @Property
  public abstract Attribute value();

  /** Its value. */
  @Result
  @LlvmType
  public abstract Value result();

  /** Inserts an integer or a float. */
  @Factory
  static Value constant(IrBuilder builder, TypedAttr value) {
    return Llvm.mlirConstant(builder, value, value.type());
  }

  /** Inserts an integer. */
  @Factory
  static Value constant(IrBuilder builder, long value, IntegerType type) {
    return constant(builder, IntegerAttr.of(value, type));
  }

  /** Inserts a float. */
  @Factory
  static Value constant(IrBuilder builder, double value, FloatType type) {
    return constant(builder, FloatAttr.of(value, type));
  }

  /**
   * {@inheritDoc} An integer is given the result's type, as {@code 1 : index} is for an {@code
   * i64}.
   */
  @Override
  public Attribute constantValue() {
    return value() instanceof IntegerAttr number
            && result().getType() instanceof IntegerType type
            && !type.equals(number.type())
        ? IntegerAttr.wrapping(number.width() == 1 ? number.unsignedValue() : number.value(), type)
        : value();
  }

  @Override
  protected void verify(Verification check) {
    ConstantChecks.verify(value(), result().getType(), check);
  }
}
