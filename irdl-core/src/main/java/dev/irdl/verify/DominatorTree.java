package dev.irdl.verify;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/** Which blocks of one region every path to another must pass. A query takes constant time. */
public final class DominatorTree {
  private final IdentityHashMap<Block, Integer> numbers;
  private final List<Block> blocks;
  private final int[] parent;
  // Each block's subtree is a range of a pre-order of the tree.
  private final int[] first;
  private final int[] size;

  /** Computes the tree of a region as it is now. */
  public DominatorTree(Region region) {
    numbers = new IdentityHashMap<>(region.getBlockCount());
    blocks = reversePostOrder(region);
    int count = blocks.size();
    for (int i = 0; i < count; i++) {
      numbers.put(blocks.get(i), i);
    }
    parent = new int[count];
    first = new int[count];
    size = new int[count];
    findParents();
    Arrays.fill(size, 1);
    for (int i = count - 1; i > 0; i--) {
      size[parent[i]] += size[i];
    }
    int[] used = new int[count];
    for (int i = 1; i < count; i++) {
      first[i] = first[parent[i]] + 1 + used[parent[i]];
      used[parent[i]] += size[i];
    }
  }

  private List<Block> reversePostOrder(Region region) {
    List<Block> order = new ArrayList<>();
    if (region.isEmpty()) {
      return order;
    }
    // The path from the entry, and for each of its blocks how many successors have been followed.
    Block[] path = new Block[region.getBlockCount()];
    int[] followed = new int[path.length];
    path[0] = region.getEntry();
    numbers.put(path[0], 0);
    for (int depth = 0; depth >= 0; ) {
      Operation last = path[depth].getLast();
      if (last == null || followed[depth] == last.getSuccessorCount()) {
        order.add(path[depth--]);
        continue;
      }
      Block next = last.getSuccessor(followed[depth]++);
      if (region.equals(next.getRegion()) && numbers.put(next, 0) == null) {
        path[++depth] = next;
        followed[depth] = 0;
      }
    }
    Collections.reverse(order);
    return order;
  }

  /** The iteration of Cooper, Harvey and Kennedy. */
  private void findParents() {
    Arrays.fill(parent, Math.min(1, parent.length), parent.length, -1);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 1; i < parent.length; i++) {
        int common = -1;
        for (Block predecessor : blocks.get(i).getPredecessors()) {
          int other = numbers.getOrDefault(predecessor, -1);
          if (other >= 0 && parent[other] >= 0) {
            common = common < 0 ? other : meet(common, other);
          }
        }
        changed |= parent[i] != common;
        parent[i] = common;
      }
    }
  }

  private int meet(int left, int right) {
    int a = left;
    int b = right;
    while (a != b) {
      if (a > b) {
        a = parent[a];
      } else {
        b = parent[b];
      }
    }
    return a;
  }

  /** Returns whether control can reach a block from the entry. */
  public boolean isReachable(Block block) {
    return numbers.containsKey(block);
  }

  /**
   * Returns whether every path to a block passes another. That holds when there is no such path.
   */
  public boolean dominates(Block dominator, Block block) {
    Integer below = numbers.get(block);
    Integer above = numbers.get(dominator);
    return below == null
        || (above != null
            && first[above] <= first[below]
            && first[below] < first[above] + size[above]);
  }

  /** Returns the reachable blocks so that each is followed by all that it dominates. */
  public List<Block> preOrder() {
    Block[] order = new Block[blocks.size()];
    for (int i = 0; i < order.length; i++) {
      order[first[i]] = blocks.get(i);
    }
    return List.of(order);
  }
}
