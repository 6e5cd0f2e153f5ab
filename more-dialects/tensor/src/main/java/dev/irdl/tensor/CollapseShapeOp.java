package dev.irdl.tensor;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.shape.DimensionGroups;
import dev.irdl.ir.Value;

/** Merges groups of neighbouring dimensions into one each. */
@OpDef(
    name = "collapse_shape",
    format = "$source $reassociation attr-dict `:` type($source) `into` type($result)")
public abstract class CollapseShapeOp extends ReassociativeReshapeOp {
  /** Merges each group of a tensor's dimensions into one. */
  @Factory
  static Value collapseShape(IrBuilder builder, Value source, DimensionGroups groups) {
    RankedTensorType from = Tensors.typeOf(source);
    return Tensor.collapseShape(
        builder, source, groups, from.withShape(groups.collapse(from.shape())));
  }

  @Override
  public String resultName(int index) {
    return "collapsed";
  }

  @Override
  protected void verify(Verification check) {
    requireDirection(false, check);
    verifyGroups(source(), result(), check);
  }
}
