package dev.irdl.builtin;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.pass.Pass;
import dev.irdl.spi.rewrite.UnrealizedCastChains;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code reconcile-unrealized-casts} pass: removes each {@link UnrealizedConversionCastOp} that
 * is unused or that later ones undo, and leaves the others.
 */
public final class ReconcileCasts implements Pass {
  /** Creates the pass. */
  public ReconcileCasts() {}

  @Override
  public String name() {
    return "reconcile-unrealized-casts";
  }

  @Override
  public String description() {
    return "Remove the casts of type conversions that cancel out";
  }

  @Override
  public void run(Operation root) {
    List<Operation> casts = new ArrayList<>();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (op instanceof UnrealizedConversionCastOp) {
        casts.add(op);
      }
    }
    UnrealizedCastChains.reconcile(casts);
  }
}
