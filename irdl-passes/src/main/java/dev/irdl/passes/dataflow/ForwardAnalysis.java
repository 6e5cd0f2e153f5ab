package dev.irdl.passes.dataflow;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.passes.internal.dataflow.ForwardSolver;
import dev.irdl.passes.internal.flow.FlowGraph;
import java.util.Optional;

/**
 * A sparse analysis from definitions to uses, which finds a fact for each value, such as its sign.
 * The solver takes facts along branches, through regions, and into and out of functions.
 *
 * @param <T> the facts
 */
public interface ForwardAnalysis<T> extends Lattice<T> {
  /**
   * Works out facts for what an op defines, from those of its operands. It is asked again whenever
   * those change. For an op that it does not know it does nothing.
   */
  void transfer(Operation op, Transfer<T> facts);

  /**
   * Returns the constant that a value with a fact must be, if there is one. The solver then leaves
   * out the branches that such a value rules out.
   */
  default Optional<Attribute> constantOf(T fact, Type type) {
    return Optional.empty();
  }

  /** Analyses all that an op holds. */
  default ValueFacts<T> solve(Operation root) {
    return ForwardSolver.solve(FlowGraph.of(root), this);
  }
}
