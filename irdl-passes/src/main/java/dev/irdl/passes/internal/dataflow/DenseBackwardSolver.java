package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.passes.dataflow.DenseBackwardAnalysis;
import dev.irdl.passes.dataflow.ProgramStates;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Holder;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Routine;
import dev.irdl.passes.internal.flow.Way;
import dev.irdl.trait.Effect;
import dev.irdl.trait.Effects;
import java.util.Optional;

/** Solves a {@link DenseBackwardAnalysis}. It takes every op to be reachable. */
public final class DenseBackwardSolver<S> extends DenseSolver<S> {
  private final DenseBackwardAnalysis<S> analysis;

  public DenseBackwardSolver(FlowGraph graph, DenseBackwardAnalysis<S> analysis) {
    super(graph, analysis, /* isForward= */ false);
    this.analysis = analysis;
  }

  public ProgramStates<S> solve() {
    S bottom = analysis.bottom();
    for (int i = graph.vertices.size() - 1; i >= 0; i--) {
      if (graph.vertices.get(i) instanceof Node node) {
        raise(node, node.escapes ? top : mayThrow(node) ? whenThrown(node) : bottom);
      }
    }
    for (Routine routine : graph.routines) {
      if (routine.hasUnknownCallers) {
        raise(routine.exit(), analysis.atExit(routine.holder.op));
      }
    }
    run();
    return this;
  }

  private static boolean mayThrow(Node node) {
    return node.isPlainOp()
        && Effects.own(requireNonNull(node.op))
            .map(effects -> effects.contains(Effect.mayThrow()))
            .orElse(true);
  }

  /** An op around this one, or around a call of its function, may catch and do anything. */
  private S whenThrown(Node node) {
    Holder holder = requireNonNull(node.holder);
    Routine routine = holder.enclosingRoutine;
    return holder.mayCatch() || routine == null || !routine.calls.isEmpty()
        ? top
        : analysis.atExit(routine.holder.op);
  }

  @Override
  S transfer(Operation op, S after) {
    return analysis.transfer(op, after);
  }

  @Override
  void spread(Node node, S state) {
    if (node.previous != null) {
      raise(node.previous, state);
    }
    for (Way way : node.incoming) {
      cross(way, way.from, state);
    }
  }

  @Override
  public Optional<S> before(Operation op) {
    return stateOf(op, this::outflow);
  }

  @Override
  public Optional<S> after(Operation op) {
    return stateOf(op, node -> factOf(node.end));
  }
}
