package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.dataflow.Constants;

/**
 * The {@code sccp} pass, sparse conditional constant propagation. It replaces each value that is
 * the same constant whenever it is computed, across blocks, regions and private functions. It works
 * from the folds, and leaves the branches that are never taken for {@link Canonicalizer} to erase.
 */
public final class ConstantPropagation implements Pass {

  /** Creates the pass. */
  public ConstantPropagation() {}

  @Override
  public String name() {
    return "sccp";
  }

  @Override
  public String description() {
    return "Propagate constants along the branches that can be taken";
  }

  @Override
  public void run(Operation op) {
    Constants.propagate(op);
    Repair.applyAll(op);
  }
}
