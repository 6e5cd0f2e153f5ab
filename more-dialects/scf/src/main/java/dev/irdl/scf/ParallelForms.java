package dev.irdl.scf;

import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The canonical forms of {@code scf.parallel}. */
final class ParallelForms {
  private ParallelForms() {}

  /** Removes a loop that never runs, and the dimensions that have one index. */
  static boolean dropShortDimensions(ParallelOp loop, Rewriter rewriter) {
    if (Inlining.usesResultOf(loop, loop)) {
      return false;
    }
    Grid grid = loop.grid();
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
    Grid rest = grid.without(single);
    rewriter.modify(
        loop,
        () -> {
          loop.setLowerBounds(rest.lower().values());
          loop.setUpperBounds(rest.upper().values());
          loop.setSteps(rest.steps().values());
        });
    return true;
  }

  /**
   * Moves a loop's body and its reductions before an op, and returns what they make of the values
   * so far.
   */
  static List<Value> inlineIteration(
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
  static boolean mergeNested(ParallelOp outer, Rewriter rewriter) {
    List<ParallelOp> nest = independentNest(outer);
    if (nest.size() == 1) {
      return false;
    }
    rewriter.modify(
        outer,
        () -> {
          outer.setLowerBounds(gather(nest, ParallelOp::lowerBounds));
          outer.setUpperBounds(gather(nest, ParallelOp::upperBounds));
          outer.setSteps(gather(nest, ParallelOp::steps));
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
