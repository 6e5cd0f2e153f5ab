package dev.irdl.scf;

import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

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
    BitSet single = grid.dimensionsThatRun(1);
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

  /**
   * Makes one grid of a loop that holds only another, unless they reduce or depend on each other.
   */
  static boolean mergeNested(ParallelOp outer, Rewriter rewriter) {
    if (!(outer.block().getFirst() instanceof ParallelOp inner)
        || !outer.reduceOp().equals(inner.getNext())
        || outer.getResultCount() + inner.getResultCount() > 0
        || !inner.getOperands().stream().allMatch(operand -> Bodies.isOutside(operand, outer))) {
      return false;
    }
    List<Value> indices = new ArrayList<>();
    rewriter.modify(
        outer,
        () -> {
          outer.setLowerBounds(Lists.concat(outer.lowerBounds(), inner.lowerBounds()));
          outer.setUpperBounds(Lists.concat(outer.upperBounds(), inner.upperBounds()));
          outer.setSteps(Lists.concat(outer.steps(), inner.steps()));
          inner
              .indices()
              .forEach(
                  index ->
                      indices.add(outer.block().addArgument(Types.INDEX, index.getLocation())));
        });
    Inlining.before(inner.block(), inner, indices, rewriter);
    rewriter.erase(inner);
    return true;
  }
}
