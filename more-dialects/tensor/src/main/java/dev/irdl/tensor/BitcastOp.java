package dev.irdl.tensor;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Reads the bits of each element as another type of the same width. */
@OpDef(
    name = "bitcast",
    traits = Pure.class,
    format = "$source attr-dict `:` type($source) `to` type($dest)")
public abstract class BitcastOp extends Operation implements Foldable {
  @AnyOf({IntegerType.class, FloatType.class})
  @interface Bits {}

  /** The tensor. */
  @Operand
  @Base(TensorType.class)
  @ElementsOf(Bits.class)
  public abstract Value source();

  /** The same bits. */
  @Result
  @Base(TensorType.class)
  @ElementsOf(Bits.class)
  public abstract Value dest();

  @Override
  protected void verify(Verification check) {
    check.require(
        elementWidth(source()) == elementWidth(dest()),
        "needs elements of the same width in %s and %s",
        source().getType(),
        dest().getType());
    ShapedValues.requireCompatibleShapes(source(), dest(), check);
  }

  private static int elementWidth(Value tensor) {
    return Types.bitWidth(ShapedType.elementTypeOrSelf(tensor.getType()));
  }

  @Override
  public Fold fold() {
    return source().getType().equals(dest().getType()) ? Fold.to(source()) : Fold.none();
  }
}
