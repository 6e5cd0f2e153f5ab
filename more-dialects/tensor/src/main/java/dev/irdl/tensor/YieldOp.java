package dev.irdl.tensor;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.ReturnLike;
import dev.irdl.trait.YieldsToParent;

/** Ends the body of a {@link GenerateOp} or a {@link PadOp} with an element. */
@OpDef(
    name = "yield",
    traits = {Pure.class, ReturnLike.class, YieldsToParent.class},
    format = "$value attr-dict `:` type($value)")
@HasParent({GenerateOp.class, PadOp.class})
public abstract class YieldOp extends Operation {
  /** The element. */
  @Operand
  public abstract Value value();
}
