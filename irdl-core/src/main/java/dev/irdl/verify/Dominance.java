package dev.irdl.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.verify.DominatorTree;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.GraphRegions;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Answers which blocks every path to another must pass, and so where values may be used. It
 * remembers each region's blocks, so drop it when those change.
 */
public final class Dominance {
  private final IdentityHashMap<Region, DominatorTree> trees = new IdentityHashMap<>(0);

  /** Creates an analysis that knows nothing yet. */
  public Dominance() {}

  /** Returns whether ops in a region need no order, because it is a graph or may be one. */
  public static boolean isGraph(Region region) {
    Operation owner = region.getParentOp();
    return region.getBlockCount() <= 1
        && owner != null
        && owner.getDefinition().mightHaveTrait(GraphRegions.class);
  }

  private DominatorTree treeOf(Region region) {
    DominatorTree tree = trees.get(region);
    if (tree == null) {
      tree = new DominatorTree(region);
      trees.put(region, tree);
    }
    return tree;
  }

  /** Returns whether control can reach a block from the entry of its region. */
  public boolean isReachable(Block block) {
    Region region = block.getRegion();
    return region == null || block.isEntry() || treeOf(region).isReachable(block);
  }

  /**
   * Returns whether every path from a region's entry to a block passes another block of that
   * region. A block dominates itself, those nested in the blocks that it dominates, and any
   * unreachable one.
   */
  public boolean dominates(Block dominator, Block block) {
    Region region = dominator.getRegion();
    if (region == null || !region.contains(block)) {
      return dominator.equals(block);
    }
    Block beside =
        region.equals(block.getRegion())
            ? block
            : requireNonNull(IrAccess.get().beside(dominator, requireNonNull(block.getParentOp())))
                .getBlock();
    return treeOf(region).dominates(dominator, requireNonNull(beside));
  }

  /**
   * Returns the nearest other block of its region that dominates a block. An entry has none, and
   * nor has an unreachable block.
   */
  public Optional<Block> immediateDominator(Block block) {
    return Optional.ofNullable(block.getRegion()).map(region -> treeOf(region).parent(block));
  }

  /**
   * Returns where a block's dominance ends: the blocks that it does not strictly dominate, though
   * it dominates one of their reachable predecessors. They are in the order of the region.
   */
  public List<Block> frontier(Block block) {
    Region region = block.getRegion();
    return region == null ? List.of() : treeOf(region).frontier(block);
  }

  /** Returns whether a value is defined on every path to an op. Isolation is not considered. */
  public boolean dominates(Value value, Operation user) {
    Block home = value.getBlock();
    Operation anchor = home == null ? null : IrAccess.get().beside(home, user);
    if (home == null || anchor == null) {
      return false;
    }
    Region region = home.getRegion();
    Block block = requireNonNull(anchor.getBlock());
    if (!block.equals(home)) {
      return home.isEntry() || treeOf(requireNonNull(region)).dominates(home, block);
    }
    Operation definition = value.getDefiningOp();
    return definition == null || definition.isBefore(anchor) || (region != null && isGraph(region));
  }
}
