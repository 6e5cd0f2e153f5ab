package dev.irdl.tensor;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;

/** Gives a tensor a type that says more or less about its rank and sizes. */
@OpDef(
    name = "cast",
    traits = Pure.class,
    format = "$source attr-dict `:` type($source) `to` type($dest)")
public abstract class CastOp extends Operation implements Foldable, NamesResults {
  /** The tensor. */
  @Operand
  @Base(TensorType.class)
  public abstract Value source();

  /** The same tensor. */
  @Result
  @Base(TensorType.class)
  public abstract Value dest();

  @Override
  public String resultName(int index) {
    return "cast";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireSameElements(source(), dest(), check);
    ShapedValues.requireCompatibleShapes(source(), dest(), check);
  }

  @Override
  public Fold fold() {
    return source().getType().equals(dest().getType()) ? Fold.to(source()) : Fold.none();
  }
}
