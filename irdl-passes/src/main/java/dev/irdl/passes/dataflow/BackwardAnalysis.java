package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.passes.internal.dataflow.BackwardSolver;
import dev.irdl.passes.internal.flow.FlowGraph;

/**
 * A sparse analysis from uses to definitions, which finds what the program asks of each value, such
 * as whether it is needed at all. A value gets the join of what all its uses ask.
 *
 * @param <T> the facts
 */
public interface BackwardAnalysis<T> extends Lattice<T> {
  /** Returns the fact of a value that nothing uses. */
  T bottom();

  /**
   * Works out what an op asks of its operands, from what is asked of its results. It is asked again
   * whenever that changes. For an op that it does not know it does nothing.
   */
  void transfer(Operation op, Transfer<T> facts);

  /** Analyses all that an op holds. */
  default ValueFacts<T> solve(Operation root) {
    return new BackwardSolver<>(FlowGraph.of(root), this).solve();
  }
}
