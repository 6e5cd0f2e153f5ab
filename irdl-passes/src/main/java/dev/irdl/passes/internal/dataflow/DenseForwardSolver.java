package dev.irdl.passes.internal.dataflow;

import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.DenseForwardAnalysis;
import dev.irdl.passes.dataflow.ProgramStates;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Way;
import java.util.Optional;

/** Solves a {@link DenseForwardAnalysis}. It takes every branch to be possible. */
public final class DenseForwardSolver<S> extends DenseSolver<S> {
  private final DenseForwardAnalysis<S> analysis;

  public DenseForwardSolver(FlowGraph graph, DenseForwardAnalysis<S> analysis) {
    super(graph, analysis, /* isForward= */ true);
    this.analysis = analysis;
  }

  public ProgramStates<S> solve() {
    raise(graph.holders.get(0).start, top);
    for (Routine routine : graph.routines) {
      if (routine.hasUnknownCallers) {
        raise(routine.entry(), analysis.atEntry(routine.holder.op));
      }
    }
    run();
    return this;
  }

  @Override
  S transfer(Operation op, S before) {
    return analysis.transfer(op, before);
  }

  @Override
  void spread(Node node, S state) {
    if (node.next != null) {
      raise(node.next, state);
    }
    for (Way way : node.outgoing) {
      if (way.call == null || factOf(way.call) != null) {
        cross(way, way.to, state);
      }
    }
    Way back = node.returnWay();
    S returned = back == null ? null : outflow(back.from);
    if (back != null && returned != null) {
      cross(back, back.to, returned);
    }
  }

  @Override
  public Optional<S> before(Operation op) {
    return stateOf(op, this::factOf);
  }

  @Override
  public Optional<S> after(Operation op) {
    return stateOf(op, node -> outflow(node.end));
  }
}
