package dev.irdl.tensor;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.List;

/** Yields a tensor in which one element is replaced. */
@OpDef(
    name = "insert",
    traits = Pure.class,
    format = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")
public abstract class InsertOp extends Operation implements Foldable, NamesResults {
  @Var
  @interface Element {}

  @Var
  @Ranked
  @interface T {}

  /** The new element. */
  @Operand
  @Element
  public abstract Value scalar();

  /** The tensor. */
  @Operand
  @T
  @ElementsOf(Element.class)
  public abstract Value dest();

  /** The element's indices. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** The tensor with the new element. */
  @Result
  @T
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "inserted";
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(dest(), indices(), check);
  }

  @Override
  public Fold fold() {
    Attribute splat = Tensors.splatOf(dest());
    return splat != null && splat.equals(ConstantLike.valueOf(scalar()))
        ? Fold.to(dest())
        : Fold.none();
  }
}
