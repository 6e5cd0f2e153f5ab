package dev.irdl.scf.internal.rewrite;

import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.Scf;
import java.util.BitSet;
import java.util.List;

/** The canonical forms of {@code scf.forall}. */
public final class ForallPatterns {
  private ForallPatterns() {}

  public static boolean foldConstantBounds(ForallOp loop, Rewriter rewriter) {
    IterationSpace grid = IterationSpace.of(loop);
    IterationSpace folded = grid.withConstantsFolded();
    if (folded.equals(grid)) {
      return false;
    }
    rewriter.replace(loop, rebuild(loop, folded, loop.outputs(), rewriter));
    return true;
  }

  /** Drops the shared tensors of a loop that writes to none. */
  public static boolean dropUnwrittenOutputs(ForallOp loop, Rewriter rewriter) {
    List<Value> outputs = loop.outputs();
    if (outputs.isEmpty()
        || !loop.inParallelOp().block().isEmpty()
        || Inlining.usesResultOf(loop, loop)) {
      return false;
    }
    rewriter.replaceAllUses(loop.shared(), outputs);
    Pruning.dropArguments(loop.block(), loop.rank(), Pruning.unused(loop.shared()));
    rebuild(loop, IterationSpace.of(loop), List.of(), rewriter);
    rewriter.replace(loop, outputs);
    return true;
  }

  /** Removes a loop that never runs, and the dimensions that have one index. */
  public static boolean dropShortDimensions(ForallOp loop, Rewriter rewriter) {
    IterationSpace grid = IterationSpace.of(loop);
    BitSet single = grid.dimensionsThat(IndexRange::runsOnce);
    boolean changed = grid.fixIndices(loop.block(), single, rewriter);
    // A mapping also says where the body runs, so its dimensions stay.
    if (loop.mapping().filter(mapping -> !mapping.elements().isEmpty()).isPresent()
        || Inlining.usesResultOf(loop, loop)) {
      return changed;
    }
    if (grid.isEmpty()) {
      rewriter.replace(loop, loop.outputs());
      return true;
    }
    if (single.cardinality() == loop.rank()
        && loop.getResultCount() == 0
        && Inlining.isPossible(loop, loop.block())) {
      Pruning.dropArguments(loop.block(), 0, single);
      return Inlining.replace(loop, loop.block(), List.of(), rewriter);
    }
    if (single.isEmpty()) {
      return changed;
    }
    Pruning.dropArguments(loop.block(), 0, single);
    rewriter.replace(loop, rebuild(loop, grid.without(single), loop.outputs(), rewriter));
    return true;
  }

  private static ForallOp rebuild(
      ForallOp loop, IterationSpace grid, List<Value> outputs, Rewriter rewriter) {
    ForallOp rebuilt =
        Scf.forallBuilder(grid.lower(), grid.upper(), grid.steps(), outputs)
            .mapping(loop.mapping())
            .body(new Region())
            .withAttributes(loop.getAttributes())
            .insert(rewriter);
    // Only now, or the driver would take the whole body for new and visit it again.
    rebuilt.body().takeBlocks(loop.body());
    return rebuilt;
  }
}
