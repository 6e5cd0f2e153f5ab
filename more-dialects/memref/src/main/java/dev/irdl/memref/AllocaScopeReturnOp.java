package dev.irdl.memref;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/** Ends the body of an {@link AllocaScopeOp}, and gives it its results. */
@OpDef(
    name = "alloca_scope.return",
    traits = {Pure.class, ReturnLike.class, YieldsToParent.class},
    format = "attr-dict ($values^ `:` type($values))?")
@HasParent(AllocaScopeOp.class)
public abstract class AllocaScopeReturnOp extends Operation {
  /** One value for each result of the scope. */
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof AllocaScopeOp scope) {
      check.require(
          getOperandTypes().equals(scope.getResultTypes()),
          "must return the types %s of its scope, but returns %s",
          scope.getResultTypes(),
          getOperandTypes());
    }
  }
}
