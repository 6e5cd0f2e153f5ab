package dev.irdl.func;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import java.util.List;

/** Leaves the function around it, and gives the caller its results. */
@OpDef(
    name = "return",
    traits = {Pure.class, ReturnLike.class},
    format = "attr-dict ($operands^ `:` type($operands))?")
@HasParent(FuncOp.class)
public abstract class ReturnOp extends Operation {
  /** One value for each result of the function. */
  @Operand
  public abstract List<Value> operands();

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof FuncOp function) {
      FunctionChecks.requireTypes(
          operands(), "operand", function.functionType().results(), function, check);
    }
  }
}
