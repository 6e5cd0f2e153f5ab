package dev.irdl.affine;

import dev.irdl.affine.internal.lowering.AffineLowering;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;

/**
 * The pass {@code lower-affine}, which turns this dialect into arith, memref and scf. Vector
 * accesses become {@code vector.load} and {@code vector.store}, as unregistered ops.
 *
 * <p>It fails, and changes nothing, if an op divides by a constant that is not positive, has a
 * reduction that arith cannot compute, or is a transfer whose operands memref's would refuse.
 */
public final class LowerAffine implements Pass {
  /** Creates the pass. */
  public LowerAffine() {}

  @Override
  public String name() {
    return "lower-affine";
  }

  @Override
  public String description() {
    return "Turn affine's loops, accesses and maps into scf, memref and arith";
  }

  @Override
  public void run(Operation root) {
    AffineLowering.apply(root);
  }
}
