package example.tile;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.RecursiveEffects;

/** Runs its body once for each number from zero up to a count, each on whichever core is free. */
@OpDef(
    name = "spread",
    traits = {NoTerminator.class, RecursiveEffects.class},
    format = "$count attr-dict-with-keyword $body")
public abstract class SpreadOp extends Operation {
  /** The number of tasks. */
  @Operand
  @Index
  public abstract Value count();

  /** One task, which takes its number. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, arguments = Index.class)
  public abstract Region body();

  @Override
  protected void verify(Verification check) {
    FunctionKind.ORCHESTRATION.requireAround(this, check);
  }
}
