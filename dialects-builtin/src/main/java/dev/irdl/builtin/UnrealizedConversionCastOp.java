package dev.irdl.builtin;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.List;

/** Stands for a conversion between types that a later step must remove or replace. */
@OpDef(
    name = "unrealized_conversion_cast",
    traits = Pure.class,
    format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
public abstract class UnrealizedConversionCastOp extends Operation {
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
}
