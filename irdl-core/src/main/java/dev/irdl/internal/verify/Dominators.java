package dev.irdl.internal.verify;

import java.util.Arrays;

/**
 * The dominator tree of a graph whose nodes are numbers, and whose entry is 0. Given the reversed
 * graph, it is the tree of post-dominators.
 *
 * <p>This is Lengauer and Tarjan's algorithm with path compression, which takes O(m log n) time on
 * every graph. Semi-NCA is a little shorter, but quadratic where many nodes join two long paths.
 */
public final class Dominators {
  /** Stands for no node. */
  public static final int NONE = -1;

  // Each node's subtree is a range of a pre-order of the tree, which is empty if it is unreachable.
  private final int[] first;
  private final int[] size;
  private final int[] parent;
  private final int[] depth;

  /** Computes the tree, given the successors of each node. */
  public Dominators(int[][] successors) {
    first = new int[successors.length];
    size = new int[successors.length];
    parent = unset(successors.length);
    depth = new int[successors.length];
    if (successors.length > 0) {
      Search search = new Search(successors);
      layOut(search, immediateDominators(search));
    }
  }

  /**
   * Returns a node's immediate dominator, or {@link #NONE} for the entry or an unreachable node.
   */
  public int parent(int node) {
    return parent[node];
  }

  /** Returns how many other nodes dominate a reachable one. */
  public int depth(int node) {
    return depth[node];
  }

  /** Returns whether there is a path from the entry to a node. */
  public boolean isReachable(int node) {
    return size[node] > 0;
  }

  /** Returns whether every path to a reachable node passes another. */
  public boolean dominates(int dominator, int node) {
    return first[dominator] <= first[node] && first[node] < first[dominator] + size[dominator];
  }

  /**
   * Returns the reachable nodes in a pre-order of the tree, with siblings in reverse post-order.
   */
  public int[] preOrder() {
    int[] order = new int[size.length == 0 ? 0 : size[0]];
    for (int node = 0; node < size.length; node++) {
      if (isReachable(node)) {
        order[first[node]] = node;
      }
    }
    return order;
  }

  private void layOut(Search search, int[] dominator) {
    // A node finishes before those that dominate it, so its size is known by then.
    int[] fromEnd = new int[size.length];
    for (int i = 0; i < search.count - 1; i++) {
      int node = search.postOrder[i];
      size[dominator[node]] += ++size[node];
      fromEnd[node] = size[dominator[node]];
    }
    size[0]++;
    for (int i = 1; i < search.count; i++) {
      int node = search.preOrder[i];
      first[node] = first[dominator[node]] + size[dominator[node]] - fromEnd[node];
      parent[node] = dominator[node];
      depth[node] = depth[dominator[node]] + 1;
    }
  }

  private static int[] immediateDominators(Search search) {
    int nodes = search.number.length;
    int[] dominator = new int[nodes];
    // The number of each node's semidominator, and the nodes that wait for theirs to be linked.
    int[] semi = search.number.clone();
    Buckets waiting = new Buckets(nodes, nodes);
    Forest forest = new Forest(semi);
    for (int i = search.count - 1; i > 0; i--) {
      int node = search.preOrder[i];
      while (!search.predecessors.isEmpty(node)) {
        semi[node] = Math.min(semi[node], semi[forest.lowest(search.predecessors.take(node))]);
      }
      waiting.add(search.preOrder[semi[node]], node);
      int parent = search.parent[node];
      forest.link(parent, node);
      while (!waiting.isEmpty(parent)) {
        int below = waiting.take(parent);
        int lowest = forest.lowest(below);
        dominator[below] = semi[lowest] < semi[below] ? lowest : parent;
      }
    }
    for (int i = 1; i < search.count; i++) {
      int node = search.preOrder[i];
      if (search.number[dominator[node]] != semi[node]) {
        dominator[node] = dominator[dominator[node]];
      }
    }
    return dominator;
  }

  private static int[] unset(int length) {
    int[] array = new int[length];
    Arrays.fill(array, NONE);
    return array;
  }

  /** A depth-first search from the entry. */
  private static final class Search {
    final int[] preOrder;
    final int[] postOrder;

    /** Each node's place in the pre-order. */
    final int[] number;

    final int[] parent;

    /** The reachable predecessors of each node. */
    final Buckets predecessors;

    int count = 1;

    Search(int[][] successors) {
      int nodes = successors.length;
      int edges = 0;
      for (int[] targets : successors) {
        edges += targets.length;
      }
      preOrder = new int[nodes];
      postOrder = new int[nodes];
      number = unset(nodes);
      parent = unset(nodes);
      predecessors = new Buckets(nodes, edges);
      number[0] = 0;
      int[] followed = new int[nodes];
      for (int node = 0, finished = 0; node != NONE; ) {
        if (followed[node] == successors[node].length) {
          postOrder[finished++] = node;
          node = parent[node];
          continue;
        }
        int next = successors[node][followed[node]++];
        predecessors.add(next, node);
        if (number[next] == NONE) {
          preOrder[count] = next;
          number[next] = count++;
          parent[next] = node;
          node = next;
        }
      }
    }
  }

  /** The part of the search tree that has been handled, with its paths compressed. */
  private static final class Forest {
    private final int[] semi;
    private final int[] ancestor;
    private final int[] label;
    private final int[] path;

    Forest(int[] semi) {
      this.semi = semi;
      this.ancestor = unset(semi.length);
      this.label = new int[semi.length];
      this.path = new int[semi.length];
      Arrays.setAll(label, node -> node);
    }

    void link(int parent, int node) {
      ancestor[node] = parent;
    }

    /** Returns the node with the least semidominator on the way up from one, short of the root. */
    int lowest(int node) {
      int length = 0;
      for (int at = node; ancestor[at] != NONE && ancestor[ancestor[at]] != NONE; ) {
        path[length++] = at;
        at = ancestor[at];
      }
      while (length > 0) {
        int at = path[--length];
        int above = ancestor[at];
        if (semi[label[above]] < semi[label[at]]) {
          label[at] = label[above];
        }
        ancestor[at] = ancestor[above];
      }
      return label[node];
    }
  }

  /** A stack of numbers for each node, all in three arrays. */
  private static final class Buckets {
    private final int[] top;
    private final int[] below;
    private final int[] items;
    private int used;

    Buckets(int nodes, int capacity) {
      top = unset(nodes);
      below = new int[capacity];
      items = new int[capacity];
    }

    void add(int node, int item) {
      items[used] = item;
      below[used] = top[node];
      top[node] = used++;
    }

    boolean isEmpty(int node) {
      return top[node] == NONE;
    }

    int take(int node) {
      int entry = top[node];
      top[node] = below[entry];
      return items[entry];
    }
  }
}
