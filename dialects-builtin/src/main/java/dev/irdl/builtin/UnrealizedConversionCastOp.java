package dev.irdl.builtin;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import java.util.List;

/** Stands for a conversion between types that a later step must remove or replace. */
@OpDef(
    name = "unrealized_conversion_cast",
    traits = Pure.class,
    format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
public abstract class UnrealizedConversionCastOp extends Operation implements Foldable {
  /** The values to convert. */
  @Operand
  public abstract List<Value> inputs();

  /** The converted values. */
  @Result
  public abstract List<Value> outputs();

  @Override
  protected void verify(Verification check) {
    check.require(getResultCount() > 0, "needs at least one result");
  }

  /** A cast that changes no type is not needed, and neither is one that undoes another. */
  @Override
  public Fold fold() {
    List<Value> inputs = inputs();
    if (getOperandTypes().equals(getResultTypes())) {
      return Fold.toValues(inputs);
    }
    return !inputs.isEmpty()
            && inputs.get(0).getDefiningOp() instanceof UnrealizedConversionCastOp first
            && first.outputs().equals(inputs)
            && first.getOperandTypes().equals(getResultTypes())
        ? Fold.toValues(first.inputs())
        : Fold.none();
  }
}
