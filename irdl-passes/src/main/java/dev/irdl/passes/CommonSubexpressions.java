package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.cse.RedundancyScan;

/**
 * The {@code cse} pass: replaces an op with an equivalent one that dominates it. Ops that read are
 * merged only within a block, and only if nothing between them may write.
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
    new RedundancyScan().run(op);
    Repair.applyAll(op);
  }
}
