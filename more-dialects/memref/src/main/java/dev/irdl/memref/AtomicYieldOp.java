package dev.irdl.memref;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;

/** Ends the body of a {@link GenericAtomicRmwOp} with the element to write. */
@OpDef(
    name = "atomic_yield",
    traits = {Pure.class, ReturnLike.class, YieldsToParent.class},
    format = "$value attr-dict `:` type($value)")
@HasParent(GenericAtomicRmwOp.class)
public abstract class AtomicYieldOp extends Operation {
  /** The new element. */
  @Operand
  public abstract Value value();

  @Override
  protected void verify(Verification check) {
    if (getParentOp() instanceof GenericAtomicRmwOp update) {
      Type element = update.result().getType();
      check.require(
          value().getType().equals(element),
          "must yield %s, but yields %s",
          element,
          value().getType());
    }
  }
}
