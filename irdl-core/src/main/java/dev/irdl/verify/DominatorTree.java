package dev.irdl.verify;

import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Which blocks of one region every path to another must pass. A query takes constant time. */
public final class DominatorTree {
  private final IdentityHashMap<Block, Integer> numbers = new IdentityHashMap<>();
  private final List<Block> blocks;
  private final int[] parent;
  // Each block's subtree is a range of a pre-order of the tree.
  private final int[] first;
  private final int[] size;

  /** Computes the tree of a region as it is now. */
  public DominatorTree(Region region) {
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

  private static List<Block> reversePostOrder(Region region) {
    List<Block> order = new ArrayList<>();
    if (region.isEmpty()) {
      return order;
    }
    Set<Block> seen = new HashSet<>(List.of(region.getEntry()));
    Deque<Block> path = new ArrayDeque<>(seen);
    Deque<Iterator<Block>> pending = new ArrayDeque<>();
    pending.push(region.getEntry().getSuccessors().iterator());
    while (!path.isEmpty()) {
      if (pending.getFirst().hasNext()) {
        Block next = pending.getFirst().next();
        if (region.equals(next.getRegion()) && seen.add(next)) {
          path.push(next);
          pending.push(next.getSuccessors().iterator());
        }
      } else {
        order.add(path.pop());
        pending.pop();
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
