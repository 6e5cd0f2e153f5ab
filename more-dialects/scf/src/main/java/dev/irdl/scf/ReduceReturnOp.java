package dev.irdl.scf;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.Pure;
import dev.irdl.trait.YieldsToParent;

/** Ends a region of a {@link ReduceOp} with the combination of that region's arguments. */
@OpDef(
    name = "reduce.return",
    traits = {Pure.class, YieldsToParent.class},
    format = "$value attr-dict `:` type($value)")
@HasParent(ReduceOp.class)
public abstract class ReduceReturnOp extends Operation {
  /** The combination. */
  @Operand
  public abstract Value value();

  @Override
  protected void verify(Verification check) {
    Block block = getBlock();
    if (block != null && block.getArgumentCount() > 0) {
      Type reduced = block.getArgument(0).getType();
      check.require(
          value().getType().equals(reduced),
          "returns %s, but the reduction is of %s",
          value().getType(),
          reduced);
    }
  }
}
