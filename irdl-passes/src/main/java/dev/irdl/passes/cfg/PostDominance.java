package dev.irdl.passes.cfg;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.verify.Dominators;
import dev.irdl.internal.verify.Frontiers;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import java.util.List;
import java.util.Optional;

/**
 * Which blocks every path out of a region must pass. A path leaves at a block with no successors.
 * Paths that never leave do not count, so a block of an endless loop has no post-dominator but
 * itself. Drop this when the region's branches change.
 */
public final class PostDominance {
  private final Region region;
  private final List<Block> blocks;

  // In the reversed graph, node 0 is the way out, and block i is node i + 1.
  private final Dominators tree;
  private final Frontiers frontiers;

  /** Analyses a region, in near-linear time. */
  public PostDominance(Region region) {
    this.region = region;
    this.blocks = region.getBlocks();
    int[][] reversed = new int[blocks.size() + 1][];
    reversed[0] =
        nodesOf(blocks.stream().filter(block -> block.getSuccessors().isEmpty()).toList());
    for (Block block : blocks) {
      reversed[nodeOf(block)] = nodesOf(block.getPredecessors());
    }
    this.tree = new Dominators(reversed);
    this.frontiers = new Frontiers(reversed, tree);
  }

  private int[] nodesOf(List<Block> some) {
    return some.stream().mapToInt(this::nodeOf).toArray();
  }

  private int nodeOf(Block block) {
    if (!region.equals(block.getRegion())) {
      throw new IllegalArgumentException("the block is not in the region that was analysed");
    }
    return IrAccess.get().indexOf(block) + 1;
  }

  /** Returns whether a block is another, or lies on every path from that one out of the region. */
  public boolean postDominates(Block postDominator, Block block) {
    int node = nodeOf(block);
    return postDominator.equals(block)
        || (tree.isReachable(node) && tree.dominates(nodeOf(postDominator), node));
  }

  /** Returns the nearest other block that post-dominates one. */
  public Optional<Block> immediatePostDominator(Block block) {
    int parent = tree.parent(nodeOf(block));
    return parent > 0 ? Optional.of(blocks.get(parent - 1)) : Optional.empty();
  }

  /**
   * Returns the blocks whose branches decide whether a block runs, on which it is
   * control-dependent. They are in the order of the region.
   */
  public List<Block> frontier(Block block) {
    return frontiers.of(nodeOf(block)).sorted().mapToObj(node -> blocks.get(node - 1)).toList();
  }
}
