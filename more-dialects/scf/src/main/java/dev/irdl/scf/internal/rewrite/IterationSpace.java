package dev.irdl.scf.internal.rewrite;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.ParallelOp;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The points that {@code scf.parallel} or {@code scf.forall} visits. */
public record IterationSpace(IndexList lower, IndexList upper, IndexList steps) {

  public static IterationSpace of(ForallOp loop) {
    return new IterationSpace(loop.lowerBounds(), loop.upperBounds(), loop.steps());
  }

  public static IterationSpace of(ParallelOp loop) {
    return new IterationSpace(
        IndexList.ofValues(loop.lowerBounds()),
        IndexList.ofValues(loop.upperBounds()),
        IndexList.ofValues(loop.steps()));
  }

  BitSet dimensionsThat(Predicate<IndexRange> condition) {
    List<IndexList.Entry> from = lower.entries();
    List<IndexList.Entry> to = upper.entries();
    List<IndexList.Entry> by = steps.entries();
    BitSet dimensions = new BitSet();
    for (int i = 0; i < from.size(); i++) {
      dimensions.set(i, condition.test(IndexRange.of(from.get(i), to.get(i), by.get(i), false)));
    }
    return dimensions;
  }

  boolean isEmpty() {
    return !dimensionsThat(IndexRange::neverRuns).isEmpty();
  }

  IterationSpace without(BitSet dimensions) {
    return map(list -> IndexList.of(Lists.without(list.entries(), dimensions)));
  }

  IterationSpace withConstantsFolded() {
    return map(list -> list.withConstantsFolded(number -> true));
  }

  /** Returns this grid with a constant op for each number. */
  public IterationSpace withValues(IrBuilder builder) {
    return map(
        list ->
            IndexList.ofValues(
                list.entries().stream().map(entry -> valueOf(entry, builder)).toList()));
  }

  private IterationSpace map(UnaryOperator<IndexList> change) {
    return new IterationSpace(change.apply(lower), change.apply(upper), change.apply(steps));
  }

  /**
   * Replaces the indices of some dimensions with their lower bounds, and returns whether any was
   * used.
   */
  boolean fixIndices(Block body, BitSet dimensions, Rewriter rewriter) {
    List<IndexList.Entry> from = lower.entries();
    boolean changed = false;
    for (int i = dimensions.nextSetBit(0); i >= 0; i = dimensions.nextSetBit(i + 1)) {
      Value index = body.getArgument(i);
      changed |=
          index.hasUses() && Pruning.forward(index, valueOf(from.get(i), rewriter), rewriter);
    }
    return changed;
  }

  private static Value valueOf(IndexList.Entry entry, IrBuilder builder) {
    Value value = entry.value();
    return value != null ? value : Arith.constant(builder, entry.constant(), Types.INDEX);
  }
}
