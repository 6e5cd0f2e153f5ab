package dev.irdl.affine;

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

/** Ends a region, and hands values to the next iteration or to the results of the op around it. */
@OpDef(
    name = "yield",
    traits = {Pure.class, ReturnLike.class, YieldsToParent.class},
    format = "attr-dict ($values^ `:` type($values))?")
@HasParent({ForOp.class, IfOp.class, ParallelOp.class})
public abstract class YieldOp extends Operation {
  /** The values to hand on. */
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    Operation parent = getParentOp();
    if (parent != null && !getOperandTypes().equals(parent.getResultTypes())) {
      throw check.error(
          "yields %s, but the '%s' around it gives %s",
          getOperandTypes(), parent.getName(), parent.getResultTypes());
    }
  }
}
