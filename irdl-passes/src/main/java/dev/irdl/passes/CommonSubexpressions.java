package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.cse.RedundancyScan;
import dev.irdl.trait.Effect;

/**
 * The {@code cse} pass: replaces an op with an equivalent one that dominates it. Ops that read are
 * merged only within a block, and only if nothing between them may write. A check that {@linkplain
 * Effect#mayThrow may throw} is erased where an equal one has passed.
 */
public final class CommonSubexpressions implements Pass {
  /** Creates the pass. */
  public CommonSubexpressions() {}

  @Override
  public String name() {
    return "cse";
  }

  @Override
  public String description() {
    return "Merge ops that compute the same values";
  }

  @Override
  public void run(Operation op) {
    if (new RedundancyScan(null).run(op)) {
      Repair.applyAll(op);
    }
  }
}
