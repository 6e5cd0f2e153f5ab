package dev.irdl.internal.verify;

import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The dominance frontier of each node: the nodes that it does not strictly dominate, though it
 * dominates a predecessor.
 *
 * <p>In a nest of do-while loops the frontiers' sizes add up to the square of the depth. So each is
 * a linked list, deepest node first, that shares its tail with those of the nodes below.
 */
public final class Frontiers {
  private static final class Cell {
    final int node;
    final @Nullable Cell next;
    int lastVisit;

    Cell(int node, @Nullable Cell next) {
      this.node = node;
      this.next = next;
    }
  }

  private final Dominators tree;
  private final @Nullable Cell[] lists;
  private final int[] merged;

  /** Computes the frontiers, given the successors of each node and their dominators. */
  public Frontiers(int[][] successors, Dominators tree) {
    this.tree = tree;
    this.lists = new Cell[successors.length];
    this.merged = new int[successors.length];
    int[] order = tree.preOrder();
    for (int i = order.length - 1; i >= 0; i--) {
      int node = order[i];
      for (int target : successors[node]) {
        if (tree.parent(target) != node) {
          lists[node] = union(lists[node], new Cell(target, null));
        }
      }
      int parent = tree.parent(node);
      if (parent != Dominators.NONE) {
        Cell beyond = lists[node];
        while (beyond != null && tree.parent(beyond.node) == parent) {
          beyond = beyond.next;
        }
        lists[parent] = union(lists[parent], beyond);
      }
    }
  }

  private @Nullable Cell union(@Nullable Cell one, @Nullable Cell other) {
    Cell left = one;
    Cell right = other;
    int count = 0;
    while (left != null && right != null && !left.equals(right)) {
      int deeper = tree.depth(left.node) - tree.depth(right.node);
      int order = deeper != 0 ? deeper : right.node - left.node;
      merged[count++] = order >= 0 ? left.node : right.node;
      left = order >= 0 ? left.next : left;
      right = order <= 0 ? right.next : right;
    }
    Cell list = left != null ? left : right;
    while (count > 0) {
      list = new Cell(merged[--count], list);
    }
    return list;
  }

  /** Returns the frontier of a node. */
  public IntStream of(int node) {
    return Stream.iterate(lists[node], Objects::nonNull, cell -> cell.next)
        .mapToInt(cell -> cell.node);
  }

  /**
   * Reports the nodes of a frontier that lie below a depth of the tree. It may leave out those that
   * it has reported before in the same visit, which is a positive number.
   */
  public void visit(int node, int belowDepth, int visit, IntConsumer visitor) {
    for (Cell cell = lists[node];
        cell != null && cell.lastVisit != visit && tree.depth(cell.node) > belowDepth;
        cell = cell.next) {
      cell.lastVisit = visit;
      visitor.accept(cell.node);
    }
  }
}
