package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.HasResultShape;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/** Makes a tensor whose elements are all one value. */
@OpDef(
    name = "splat",
    traits = Pure.class,
    format = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)")
public abstract class SplatOp extends Operation implements Foldable, NamesResults, HasResultShape {
  @Var
  @interface Element {}

  /** The element. */
  @Operand
  @Element
  public abstract Value input();

  /** A size for each dynamic dimension. */
  @Operand
  @Index
  public abstract List<Value> dynamicSizes();

  /** The tensor. */
  @Result
  @Ranked
  @ElementsOf(Element.class)
  public abstract Value aggregate();

  /** Makes a tensor of these sizes whose elements are all one value. */
  @Factory
  static Value splat(IrBuilder builder, Value input, IndexList shape) {
    return Tensor.splat(
        builder, input, shape.values(), RankedTensorType.of(shape.constants(), input.getType()));
  }

  @Override
  public IndexList resultShape() {
    return new IndexList(Tensors.typeOf(aggregate()).shape(), dynamicSizes());
  }

  @Override
  public String resultName(int index) {
    return "splat";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSizeForEachDynamicDim(aggregate(), dynamicSizes().size(), check);
  }

  @Override
  public Fold fold() {
    Attribute number = Tensors.numberOf(input());
    return number != null && dynamicSizes().isEmpty()
        ? Fold.to(DenseElementsAttr.splat(Tensors.typeOf(aggregate()), number))
        : Fold.none();
  }
}
