package dev.irdl.passes.internal.dataflow;

import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.flow.Way;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The vertices that a solver has yet to visit, earliest first in its direction. So a loop settles
 * before the code after it is visited, and a join hears from all its ways before it passes on a
 * fact. What crosses a call waits until nothing else is left, so that many calls count as one.
 */
final class Worklist {
  private final List<Vertex> vertices;
  private final boolean isForward;
  private final boolean[] isQueued;
  private final List<Vertex> postponed = new ArrayList<>();

  /** A binary heap of ranks. The JDK's would box each. */
  private int[] heap = new int[16];

  private int size;

  Worklist(FlowGraph graph, boolean isForward) {
    this.vertices = graph.vertices;
    this.isForward = isForward;
    this.isQueued = new boolean[vertices.size()];
  }

  /** Adds a vertex that has changed through a way of some kind, or within an op. */
  void add(Vertex vertex, Way.Kind cause) {
    if (!isQueued[vertex.order]) {
      isQueued[vertex.order] = true;
      if (cause == Way.Kind.CALL_OR_RETURN) {
        postponed.add(vertex);
      } else {
        push(rank(vertex.order));
      }
    }
  }

  @Nullable Vertex poll() {
    if (size == 0) {
      postponed.forEach(vertex -> push(rank(vertex.order)));
      postponed.clear();
    }
    if (size == 0) {
      return null;
    }
    int order = rank(pop());
    isQueued[order] = false;
    return vertices.get(order);
  }

  /** Turns an order into a rank, or back. */
  private int rank(int order) {
    return isForward ? order : -order;
  }

  private void push(int rank) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, 2 * size);
    }
    int at = size++;
    for (; at > 0 && heap[(at - 1) / 2] > rank; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = rank;
  }

  private int pop() {
    int least = heap[0];
    int moved = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      int lesser = child + 1 < size && heap[child + 1] < heap[child] ? child + 1 : child;
      if (heap[lesser] >= moved) {
        break;
      }
      heap[at] = heap[lesser];
      at = lesser;
    }
    heap[at] = moved;
    return least;
  }
}
