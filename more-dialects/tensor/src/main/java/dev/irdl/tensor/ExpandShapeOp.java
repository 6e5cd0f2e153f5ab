package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.check.Index;
import dev.irdl.ir.Value;
import java.util.List;

/** Splits each dimension of a tensor into a group of dimensions. */
@OpDef(
    name = "expand_shape",
    format =
"""
$source $reassociation `output_shape` custom<IndexList>($dynamicSizes, $static_output_shape)
attr-dict `:` type($source) `into` type($result)
""")
public abstract class ExpandShapeOp extends ReassociativeReshapeOp implements HasResultShape {
  /** The sizes of the result that are values. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** The sizes of the result, with {@link ShapedType#DYNAMIC} for each value. */
  @Property(name = "static_output_shape")
  public abstract List<Long> staticSizes();

  /** Splits each dimension of a tensor into a group, which gives the result this shape. */
  @Factory
  static Value expandShape(
      IrBuilder builder, Value source, DimensionGroups groups, IndexList shape) {
    RankedTensorType from = Tensors.typeOf(source);
    RankedTensorType type = from.withShape(shape.constants());
    groups.requireCollapses(type, from, Verification.INSTANCE);
    return Tensor.expandShape(builder, source, groups, shape.values(), shape.constants(), type);
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(staticSizes(), dynamicSizes());
  }

  @Override
  public String resultName(int index) {
    return "expanded";
  }

  @Override
  protected void verify(Verification check) {
    requireDirection(true, check);
    verifyGroups(result(), source(), check);
    IndexList.verify(check, "sizes", staticSizes(), dynamicSizes());
    if (staticSizes().size() != Tensors.typeOf(result()).rank()) {
      throw check.error(
          "is given the output shape %s, but yields %s",
          Sizes.describe(staticSizes()), result().getType());
    }
  }
}
