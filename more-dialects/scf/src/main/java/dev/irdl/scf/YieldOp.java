package dev.irdl.scf;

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
@HasParent({ExecuteRegionOp.class, ForOp.class, IfOp.class, IndexSwitchOp.class, WhileOp.class})
public abstract class YieldOp extends Operation {
  /** The values to hand on. */
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify(Verification check) {
    Operation parent = getParentOp();
    if (parent == null) {
      return;
    }
    List<Value> expected = parent instanceof WhileOp ? parent.getOperands() : parent.getResults();
    boolean fits = expected.size() == getOperandCount();
    for (int i = 0; fits && i < expected.size(); i++) {
      fits = expected.get(i).getType().equals(getOperand(i).getType());
    }
    if (!fits) {
      throw check.error(
          "yields %s, but the '%s' around it needs %s",
          getOperandTypes(), parent.getName(), Value.typesOf(expected));
    }
  }
}
