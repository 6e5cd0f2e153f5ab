package dev.irdl.passes.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.passes.internal.dataflow.DenseBackwardSolver;
import dev.irdl.passes.internal.flow.FlowGraph;

/**
 * An analysis that finds a state for each point in the program from what runs after it, such as the
 * set of variables that may yet be read.
 *
 * @param <S> the states
 */
public interface DenseBackwardAnalysis<S> extends Lattice<S> {
  /** Returns the state at a point after which nothing runs, which adds nothing to a join. */
  S bottom();

  /**
   * Returns the state before an op. It is not asked about an op with regions, or a call that the
   * solver follows. If the op may throw, the state after it allows for that already.
   */
  S transfer(Operation op, S after);

  /** Returns the state in which a function returns or throws to unknown code. */
  default S atExit(Operation function) {
    return top();
  }

  /** Analyses all that an op holds. */
  default ProgramStates<S> solve(Operation root) {
    return new DenseBackwardSolver<>(FlowGraph.of(root), this).solve();
  }
}
