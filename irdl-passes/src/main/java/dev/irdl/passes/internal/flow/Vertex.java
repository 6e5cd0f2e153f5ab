package dev.irdl.passes.internal.flow;

import java.util.ArrayList;
import java.util.List;

/** A point or a value in a {@link FlowGraph}. Solvers keep their facts in arrays, by its order. */
public abstract sealed class Vertex permits Node, Cell {
  /** Its place in an order in which control goes backwards only to repeat or to call. */
  public final int order;

  Vertex(int order) {
    this.order = order;
  }

  /** Adds to a list that starts as the shared empty one, as most of a vertex's lists stay. */
  static <E> List<E> added(List<E> list, E element) {
    List<E> grown = list.isEmpty() ? new ArrayList<>(2) : list;
    grown.add(element);
    return grown;
  }
}
