package dev.irdl.scf;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/** Ends the first region of a {@link WhileOp}, and decides whether the loop goes on. */
@OpDef(
    name = "condition",
    traits = {Pure.class, YieldsToParent.class},
    format = "`(` $condition `)` attr-dict ($values^ `:` type($values))?")
@HasParent(WhileOp.class)
public abstract class ConditionOp extends Operation {
  /** Whether the loop goes on. */
  @Operand
  @I1
  public abstract Value condition();

  /** The arguments of the second region if it does, and the loop's results if not. */
  @Operand
  public abstract List<Value> values();

  /** Changes what is passed on. */
  public abstract void setValues(List<Value> values);

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof WhileOp loop) {
      List<Type> passed = Value.typesOf(values());
      check.require(
          passed.equals(loop.getResultTypes()),
          "passes on %s, but the loop's results are %s",
          passed,
          loop.getResultTypes());
    }
  }
}
