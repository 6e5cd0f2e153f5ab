package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.dataflow.Liveness;
import dev.irdl.passes.internal.dataflow.DeadValues;
import dev.irdl.trait.RegionBranch;

/**
 * The {@code remove-dead-values} pass. It removes the values that are not {@linkplain Liveness
 * live}: whole ops, block arguments, what loops and other {@link RegionBranch.Carrying} ops carry,
 * and the parameters and results of private functions that are only called.
 */
public final class RemoveDeadValues implements Pass {

  /** Creates the pass. */
  public RemoveDeadValues() {}

  @Override
  public String name() {
    return "remove-dead-values";
  }

  @Override
  public String description() {
    return "Remove the values that nothing depends on";
  }

  @Override
  public void run(Operation op) {
    DeadValues.removeAll(op);
    Repair.applyAll(op);
  }
}
