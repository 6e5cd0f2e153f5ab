package dev.irdl.linalg;

import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.lowering.LoopLowering;
import dev.irdl.pass.Pass;

/**
 * The pass {@code convert-linalg-to-loops}, which turns each structured op on buffers into a nest
 * of {@code scf.for}, with loads and stores. Subscripts that need arithmetic become {@code
 * affine.apply}, which {@code lower-affine} turns into arith. Ops on tensors stay. As in MLIR, it
 * also folds ops and erases dead ones.
 */
public final class ConvertLinalgToLoops implements Pass {
  /** Creates the pass. */
  public ConvertLinalgToLoops() {}

  @Override
  public String name() {
    return "convert-linalg-to-loops";
  }

  @Override
  public String description() {
    return "Turn linalg's structured ops on buffers into scf's loops";
  }

  @Override
  public void run(Operation root) {
    LoopLowering.apply(root);
  }
}
