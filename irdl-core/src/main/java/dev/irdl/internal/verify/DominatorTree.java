package dev.irdl.internal.verify;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which blocks of one region every path to another must pass. It is computed in near-linear time
 * whatever the shape of the branches, and a query takes constant time.
 */
public final class DominatorTree {
  private final List<Block> blocks;
  private final Region region;
  private final int[][] successors;
  private final Dominators tree;
  private @Nullable Frontiers frontiers;

  /** Computes the tree of a region, whose blocks must then stay as they are. */
  public DominatorTree(Region region) {
    blocks = region.getBlocks();
    this.region = region;
    successors = new int[blocks.size()][];
    for (int i = 0; i < successors.length; i++) {
      successors[i] = successorsOf(blocks.get(i));
    }
    tree = new Dominators(successors);
  }

  /** Leaves out the blocks of other regions, to which invalid IR may branch. */
  private int[] successorsOf(Block block) {
    Operation last = block.getLast();
    int[] targets = new int[last == null ? 0 : last.getSuccessorCount()];
    int count = 0;
    for (int i = 0; last != null && i < targets.length; i++) {
      int target = numberOf(last.getSuccessor(i));
      if (target >= 0) {
        targets[count++] = target;
      }
    }
    return count == targets.length ? targets : Arrays.copyOf(targets, count);
  }

  private int numberOf(Block block) {
    return region.equals(block.getRegion()) ? IrAccess.get().indexOf(block) : -1;
  }

  /** Returns whether control can reach a block from the entry. */
  public boolean isReachable(Block block) {
    int number = numberOf(block);
    return number >= 0 && tree.isReachable(number);
  }

  /**
   * Returns whether every path to a block passes another. That holds when there is no such path.
   */
  public boolean dominates(Block dominator, Block block) {
    int below = numberOf(block);
    int above = numberOf(dominator);
    return below < 0 || !tree.isReachable(below) || (above >= 0 && tree.dominates(above, below));
  }

  /** Returns the reachable blocks so that each is followed by all that it dominates. */
  public List<Block> preOrder() {
    int[] order = tree.preOrder();
    Block[] ordered = new Block[order.length];
    for (int i = 0; i < order.length; i++) {
      ordered[i] = blocks.get(order[i]);
    }
    return List.of(ordered);
  }

  /**
   * Returns the nearest other block that dominates one, or null for the entry or an unreachable
   * one.
   */
  public @Nullable Block parent(Block block) {
    int parent = tree.parent(numberOf(block));
    return parent == Dominators.NONE ? null : blocks.get(parent);
  }

  /** Returns a block's dominance frontier, in the order of the region. */
  public List<Block> frontier(Block block) {
    if (frontiers == null) {
      frontiers = new Frontiers(successors, tree);
    }
    return frontiers.of(numberOf(block)).sorted().mapToObj(blocks::get).toList();
  }
}
