package dev.irdl.scf.internal.rewrite;

import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ParallelOp;
import dev.irdl.scf.ReduceOp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The canonical forms of {@code scf.parallel}. */
public final class ParallelPatterns {
  private ParallelPatterns() {}

  /** Removes a loop that never runs, and the dimensions that have one index. */
  public static boolean dropShortDimensions(ParallelOp loop, Rewriter rewriter) {
    if (Inlining.usesResultOf(loop, loop)) {
      return false;
    }
    IterationSpace grid = IterationSpace.of(loop);
    if (grid.isEmpty()) {
      rewriter.replace(loop, loop.initial());
      return true;
    }
    BitSet single = grid.dimensionsThat(IndexRange::runsOnce);
    if (single.cardinality() == grid.lower().size()) {
      if (!Inlining.isPossible(loop, loop.block())) {
        return false;
      }
      rewriter.replace(
          loop, inlineIteration(loop, loop, loop.lowerBounds(), loop.initial(), rewriter));
      return true;
    }
    if (single.isEmpty()) {
      return false;
    }
    grid.fixIndices(loop.block(), single, rewriter);
    Pruning.dropArguments(loop.block(), 0, single);
    IterationSpace rest = grid.without(single);
    rewriter.modify(
        loop,
        () -> {
          loop.setOperands("lowerBounds", rest.lower().values());
          loop.setOperands("upperBounds", rest.upper().values());
          loop.setOperands("steps", rest.steps().values());
        });
    return true;
  }

  /**
   * Moves a loop's body and its reductions before an op, and returns what they make of the values
   * so far.
   */
  public static List<Value> inlineIteration(
      ParallelOp loop,
      Operation anchor,
      List<Value> indices,
      List<Value> soFar,
      Rewriter rewriter) {
    ReduceOp reduce = loop.reduceOp();
    rewriter.inlineBefore(loop.block(), anchor, indices);
    List<Value> reduced = new ArrayList<>();
    for (int i = 0; i < soFar.size(); i++) {
      reduced.addAll(
          Inlining.before(
              reduce.getRegion(i).getEntry(),
              reduce,
              List.of(soFar.get(i), reduce.getOperand(i)),
              rewriter));
    }
    rewriter.erase(reduce);
    return reduced;
  }

  /** Makes one grid of a nest in which each loop holds only the next. */
  public static boolean mergeNested(ParallelOp outer, Rewriter rewriter) {
    List<ParallelOp> nest = independentNest(outer);
    if (nest.size() == 1) {
      return false;
    }
    rewriter.modify(
        outer,
        () -> {
          outer.setOperands("lowerBounds", gather(nest, ParallelOp::lowerBounds));
          outer.setOperands("upperBounds", gather(nest, ParallelOp::upperBounds));
          outer.setOperands("steps", gather(nest, ParallelOp::steps));
        });
    for (Value index : gather(Lists.from(nest, 1), ParallelOp::indices)) {
      rewriter.replaceAllUses(index, outer.block().addArgument(Types.INDEX, index.getLocation()));
    }
    Inlining.before(nest.get(nest.size() - 1).block(), nest.get(1), List.of(), rewriter);
    rewriter.erase(nest.get(1));
    return true;
  }

  /**
   * Returns a loop and those within it, up to one that reduces or whose bounds depend on another.
   */
  private static List<ParallelOp> independentNest(ParallelOp outer) {
    List<ParallelOp> nest = new ArrayList<>(List.of(outer));
    Set<Value> indices = new HashSet<>(outer.indices());
    ParallelOp last = outer;
    while (last.block().getFirst() instanceof ParallelOp inner
        && last.reduceOp().equals(inner.getNext())
        && last.getResultCount() + inner.getResultCount() == 0
        && Collections.disjoint(indices, inner.getOperands())) {
      nest.add(inner);
      indices.addAll(inner.indices());
      last = inner;
    }
    return nest;
  }

  private static List<Value> gather(
      List<ParallelOp> loops, Function<ParallelOp, List<Value>> part) {
    return loops.stream().flatMap(loop -> part.apply(loop).stream()).toList();
  }
}
