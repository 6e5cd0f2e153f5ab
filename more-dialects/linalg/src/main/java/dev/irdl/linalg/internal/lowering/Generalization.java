package dev.irdl.linalg.internal.lowering;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.linalg.GeneralizeNamedOps;
import dev.irdl.linalg.GenericOp;
import dev.irdl.linalg.Linalg;
import dev.irdl.linalg.StructuredOp;
import dev.irdl.passes.greedy.GreedyDriver;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;

/** The work of {@link GeneralizeNamedOps}. */
public final class Generalization {
  private static final GreedyDriver DRIVER =
      GreedyDriver.of(
          BufferCasts.BYPASS, Pattern.on(StructuredOp.class, Generalization::generalize));

  private Generalization() {}

  /** Rewrites all that an op holds. */
  public static void apply(Operation root) {
    DRIVER.apply(root);
  }

  private static boolean generalize(StructuredOp op, Rewriter rewriter) {
    if (op instanceof GenericOp) {
      return false;
    }
    Region body = new Region();
    rewriter.modify(op, () -> body.takeBlocks(op.body()));
    rewriter.replace(
        op,
        Linalg.genericBuilder(op.inputs(), op.outputs(), op.indexingMaps(), op.iteratorTypes())
            .body(body)
            .insert(rewriter));
    return true;
  }
}
