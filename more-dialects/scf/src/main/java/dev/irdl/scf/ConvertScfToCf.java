package dev.irdl.scf;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.Pass;
import dev.irdl.passes.Repair;
import dev.irdl.scf.internal.lowering.ScfLowering;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.YieldsToParent;
import java.util.List;

/**
 * The pass {@code convert-scf-to-cf}, which turns loops and conditionals into blocks and branches.
 * Parallel loops become sequential.
 *
 * <p>A loop frees the stack memory of each iteration, and branches do not. So a body with an {@link
 * AllocationScope.Allocation} goes into a scope of its own. If the body has control flow, which
 * such a scope cannot hold, allocations of a fixed size move out of the loop instead.
 *
 * <p>It fails, and changes nothing, if an op stands in a region that must stay one block, may be
 * {@linkplain YieldsToParent left early} through a registered terminator, or is an {@code
 * scf.forall} with shared tensors.
 */
public final class ConvertScfToCf implements Pass {
  private static final Option<Boolean> ALLOW_PATTERN_ROLLBACK =
      Option.flag("allow-pattern-rollback", true, "Either value holds, as nothing is ever undone");

  /** Creates the pass. */
  public ConvertScfToCf() {}

  @Override
  public String name() {
    return "convert-scf-to-cf";
  }

  @Override
  public String description() {
    return "Turn scf's loops and conditionals into cf's branches";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(ALLOW_PATTERN_ROLLBACK);
  }

  @Override
  public void run(Operation root) {
    ScfLowering.apply(root);
    Repair.applyAll(root);
  }
}
