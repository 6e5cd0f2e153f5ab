package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.passes.internal.dataflow.DenseForwardSolver;
import dev.irdl.passes.internal.flow.FlowGraph;

/**
 * An analysis that finds a state for each point in the program from what ran before it, such as the
 * set of variables that are sure to be assigned.
 *
 * @param <S> the states
 */
public interface DenseForwardAnalysis<S> extends Lattice<S> {
  /**
   * Returns the state after an op. It is not asked about an op with regions, or a call that the
   * solver follows. For an op that may do anything it must allow for that.
   */
  S transfer(Operation op, S before);

  /** Returns the state in which unknown code calls a function. */
  default S atEntry(Operation function) {
    return top();
  }

  /** Analyses all that an op holds. */
  default ProgramStates<S> solve(Operation root) {
    return new DenseForwardSolver<>(FlowGraph.of(root), this).solve();
  }
}
