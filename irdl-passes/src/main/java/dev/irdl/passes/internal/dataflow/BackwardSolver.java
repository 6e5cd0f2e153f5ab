package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.passes.dataflow.BackwardAnalysis;
import dev.irdl.passes.dataflow.ValueFacts;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Link;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import java.util.Arrays;

/** Solves a {@link BackwardAnalysis}. It takes every op to be reachable. */
public final class BackwardSolver<T> extends SparseSolver<T> {
  private final BackwardAnalysis<T> analysis;
  private final T bottom;

  public BackwardSolver(FlowGraph graph, BackwardAnalysis<T> analysis) {
    super(graph, analysis, /* isForward= */ false);
    this.analysis = analysis;
    bottom = analysis.bottom();
  }

  public ValueFacts<T> solve() {
    raiseUnknownValues();
    for (Routine routine : graph.routines) {
      if (routine.hasUnknownCallers) {
        for (Cell returned : routine.exit().receives) {
          raise(returned, top);
        }
      }
    }
    for (int i = graph.vertices.size() - 1; i >= 0; i--) {
      if (graph.vertices.get(i) instanceof Node node && node.reads.length > 0) {
        worklist.add(node, Way.Kind.FORWARD);
      }
    }
    run();
    return this;
  }

  @Override
  T initialFact() {
    return bottom;
  }

  @Override
  void visit(Vertex vertex) {
    if (vertex instanceof Node node) {
      visitNode(node);
      return;
    }
    Cell cell = (Cell) vertex;
    if (cell.owner != null && cell.owner.reads.length > 0) {
      worklist.add(cell.owner, Way.Kind.FORWARD);
    }
    for (int i = 0; i < cell.incoming.size(); i++) {
      Link link = cell.incoming.get(i);
      raise(link.from(), requireNonNull(factOf(cell)), link.way().kind);
    }
  }

  private void visitNode(Node node) {
    startStep(Arrays.asList(node.reads));
    node.defines.forEach(this::addInput);
    for (Cell result : node.end.receives) {
      addInput(result);
    }
    analysis.transfer(requireNonNull(node.op), this);
    finishStep();
  }
}
