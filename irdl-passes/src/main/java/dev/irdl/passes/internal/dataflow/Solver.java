package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.passes.dataflow.Lattice;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import org.jspecify.annotations.Nullable;

/**
 * What all solvers share: a fact for each vertex that only ever grows, and the loop that visits
 * whatever has changed. A vertex with no fact has not been reached.
 */
abstract class Solver<T> {
  /** How often a fact may be passed on before a way back widens it. */
  private static final int LOOP_ROUNDS = 2;

  /** Likewise for a call. Calls in a row come in rounds too, and most are no recursion. */
  private static final int CALL_ROUNDS = 8;

  /** How often a fact may be passed on before it gives way to the top. This bounds the time. */
  private static final int MOST_ROUNDS = 64;

  final FlowGraph graph;
  final Worklist worklist;
  final T top;
  private final Lattice<T> lattice;
  private final @Nullable Object[] facts;
  private final int[] visits;

  Solver(FlowGraph graph, Lattice<T> lattice, boolean isForward) {
    this.graph = graph;
    this.lattice = lattice;
    worklist = new Worklist(graph, isForward);
    top = lattice.top();
    facts = new Object[graph.vertices.size()];
    visits = new int[facts.length];
  }

  /** Passes on what is known of a vertex. */
  abstract void visit(Vertex vertex);

  final void run() {
    for (Vertex next = worklist.poll(); next != null; next = worklist.poll()) {
      visits[next.order]++;
      visit(next);
    }
  }

  @SuppressWarnings("unchecked") // Only facts are stored.
  final @Nullable T factOf(Vertex vertex) {
    return (T) facts[vertex.order];
  }

  final void raise(Vertex vertex, T fact) {
    raise(vertex, fact, Way.Kind.FORWARD);
  }

  /** Joins a fact into that of a vertex, which is visited again if that changes it. */
  final void raise(Vertex vertex, T fact, Way.Kind cause) {
    T old = factOf(vertex);
    T grown = requireNonNull(fact, "a fact must not be null");
    if (old != null) {
      if (old.equals(fact) || old.equals(top)) {
        return;
      }
      grown = lattice.join(old, fact);
      if (grown.equals(old)) {
        return;
      }
      grown = hurried(old, grown, visits[vertex.order], cause);
    }
    facts[vertex.order] = grown;
    worklist.add(vertex, cause);
  }

  private T hurried(T old, T grown, int rounds, Way.Kind cause) {
    if (rounds >= MOST_ROUNDS) {
      return top;
    }
    boolean widens =
        switch (cause) {
          case FORWARD -> false;
          case BACK -> rounds >= LOOP_ROUNDS;
          case CALL_OR_RETURN -> rounds >= CALL_ROUNDS;
        };
    return widens && !grown.equals(top) ? lattice.widen(old, grown) : grown;
  }
}
