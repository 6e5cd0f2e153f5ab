package dev.irdl.scf;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.RegionDef;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.Pure;
import dev.irdl.trait.YieldsToParent;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Ends the body of a {@link ForallOp}, and holds the ops that write to the shared tensors. */
@OpDef(
    name = "forall.in_parallel",
    traits = {Pure.class, YieldsToParent.class, GraphRegions.class, NoTerminator.class},
    format = "$body attr-dict")
@HasParent(ForallOp.class)
public abstract class InParallelOp extends Operation {
  /** The writes, which are {@link ParallelCombining} ops in no order. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {})
  public abstract Region body();

  /** Returns the block that holds the writes. */
  public Block block() {
    return body().getEntry();
  }

  @Override
  protected void verify(Verification check) {
    if (block().isEmpty() || !(getParentOp() instanceof ForallOp loop)) {
      return;
    }
    Set<Value> shared = new HashSet<>(loop.shared());
    for (Operation op : block()) {
      // An op of a dialect that is not loaded cannot be asked, so using a shared tensor must do.
      boolean writesShared =
          op instanceof ParallelCombining combining
              ? shared.containsAll(combining.destinations())
              : !op.getDefinition().isRegistered()
                  && !Collections.disjoint(shared, op.getOperands());
      check.require(
          writesShared,
          "can hold only writes to the loop's shared tensors, which '%s' is not",
          op.getName());
    }
  }
}
