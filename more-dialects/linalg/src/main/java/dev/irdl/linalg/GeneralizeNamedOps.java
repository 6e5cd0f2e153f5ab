package dev.irdl.linalg;

import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.lowering.Generalization;
import dev.irdl.pass.Pass;

/**
 * The pass {@code linalg-generalize-named-ops}, which turns each structured op into a {@link
 * GenericOp} with the same maps, loops and body. As in MLIR, it also folds ops and erases dead
 * ones.
 */
public final class GeneralizeNamedOps implements Pass {
  /** Creates the pass. */
  public GeneralizeNamedOps() {}

  @Override
  public String name() {
    return "linalg-generalize-named-ops";
  }

  @Override
  public String description() {
    return "Turn linalg's named ops into generic ones";
  }

  @Override
  public void run(Operation root) {
    Generalization.apply(root);
  }
}
