package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.List;

/** Yields a tensor that has a shape, but whose elements are unspecified. */
@OpDef(
    name = "empty",
    traits = Pure.class,
    format = "`(` $dynamicSizes `)` attr-dict `:` type($result)")
public abstract class EmptyOp extends Operation implements HasResultShape {
  /** A size for each dynamic dimension. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** The tensor. */
  @Result
  @Ranked
  public abstract Value result();

  /** Yields a tensor of these sizes whose elements are unspecified. */
  @Factory
  static Value empty(IrBuilder builder, IndexList shape, Type elementType) {
    return Tensor.empty(
        builder, shape.values(), RankedTensorType.of(shape.constants(), elementType));
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(Tensors.typeOf(result()).shape(), dynamicSizes());
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSizeForEachDynamicDim(result(), dynamicSizes().size(), check);
  }
}
