package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.Lattice;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.passes.dataflow.ValueFacts;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver whose facts belong to values. It is the {@link Transfer} of the op that it visits. */
abstract class SparseSolver<T> extends Solver<T> implements Transfer<T>, ValueFacts<T> {
  /** The number of the step in which each cell was last an input, an output, or given a fact. */
  private final int[] inputStep;

  private final int[] outputStep;
  private final int[] setStep;
  private int step;
  private List<Cell> outputs = List.of();

  SparseSolver(FlowGraph graph, Lattice<T> lattice, boolean isForward) {
    super(graph, lattice, isForward);
    inputStep = new int[graph.vertices.size()];
    outputStep = new int[inputStep.length];
    setStep = new int[inputStep.length];
  }

  /** Returns the fact of a cell that has been given none, if it has one. */
  abstract @Nullable T initialFact();

  final void startStep(List<Cell> stepOutputs) {
    step++;
    outputs = stepOutputs;
    for (int i = 0; i < outputs.size(); i++) {
      outputStep[outputs.get(i).order] = step;
    }
  }

  final void addInput(Cell input) {
    inputStep[input.order] = step;
  }

  final void finishStep() {
    for (int i = 0; i < outputs.size(); i++) {
      if (setStep[outputs.get(i).order] != step) {
        raise(outputs.get(i), top);
      }
    }
  }

  @Override
  public final T get(Value input) {
    Cell cell = graph.find(input);
    return cell == null || inputStep[cell.order] != step ? top : requireNonNull(current(cell));
  }

  @Override
  public final List<Value> outputs() {
    List<Value> values = new ArrayList<>(outputs.size());
    for (int i = 0; i < outputs.size(); i++) {
      values.add(requireNonNull(outputs.get(i).value));
    }
    return values;
  }

  @Override
  public final void set(Value output, T fact) {
    Cell cell = graph.find(output);
    if (cell != null && outputStep[cell.order] == step) {
      setStep[cell.order] = step;
      raise(cell, fact);
    }
  }

  @Override
  public final Optional<T> of(Value value) {
    Cell cell = graph.find(value);
    return Optional.ofNullable(cell == null ? top : current(cell));
  }

  final @Nullable T current(Cell cell) {
    T fact = factOf(cell);
    return fact != null ? fact : initialFact();
  }

  /** Gives the top to each value that the graph cannot follow. */
  final void raiseUnknownValues() {
    for (Vertex vertex : graph.vertices) {
      if (vertex instanceof Cell cell && cell.isUnknown) {
        raise(cell, top);
      }
    }
  }
}
