package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.function.FunctionChecks;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import java.util.List;

/** Leaves a function. */
@OpDef(
    name = "ret",
    traits = {Pure.class, ReturnLike.class},
    format = "attr-dict ($values^ `:` type($values))?")
public abstract class RetOp extends Operation {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof FnOp function) {
      FunctionChecks.requireTypes(
          values(), "operand", function.functionType().results(), function, check);
    }
  }
}
