package dev.irdl.passes.greedy;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Erases the blocks that control cannot reach. */
final class UnreachableBlocks {
  private UnreachableBlocks() {}

  /** Erases all such blocks of a region, and returns whether there were any. */
  static boolean eraseAll(Region region, Rewriter rewriter) {
    Set<Block> reached = new HashSet<>();
    Deque<Block> pending = new ArrayDeque<>();
    reached.add(region.getEntry());
    pending.push(region.getEntry());
    while (!pending.isEmpty()) {
      for (Block successor : pending.pop().getSuccessors()) {
        if (reached.add(successor)) {
          pending.push(successor);
        }
      }
    }
    if (reached.size() == region.getBlockCount()) {
      return false;
    }
    List<Block> unreached = new ArrayList<>(region.getBlocks());
    unreached.removeAll(reached);
    rewriter.eraseBlocks(unreached);
    return true;
  }

  /**
   * Erases a block that has no predecessors, together with the blocks that only it leads to, in
   * time that does not depend on the rest of the region. It leaves them if an unreachable loop,
   * which only {@link #eraseAll} can find, still uses their values.
   */
  static void eraseFrom(Block orphan, Rewriter rewriter) {
    Set<Block> doomed = new LinkedHashSet<>(List.of(orphan));
    Deque<Block> pending = new ArrayDeque<>(doomed);
    while (!pending.isEmpty()) {
      for (Block successor : pending.pop().getSuccessors()) {
        if (successor.getOnlyIncomingEdge() != null && doomed.add(successor)) {
          pending.push(successor);
        }
      }
    }
    for (Block block : doomed) {
      if (isUsedOutside(block.getArguments(), doomed, orphan)) {
        return;
      }
      for (Operation op : block) {
        if (isUsedOutside(op.getResults(), doomed, orphan)) {
          return;
        }
      }
    }
    rewriter.eraseBlocks(doomed);
  }

  private static boolean isUsedOutside(List<Value> values, Set<Block> doomed, Block sibling) {
    for (Value value : values) {
      for (Operation user : value.getUsers()) {
        Operation at = user;
        while (at != null && !Objects.equals(at.getParentRegion(), sibling.getRegion())) {
          at = at.getParentOp();
        }
        if (at == null || !doomed.contains(at.getBlock())) {
          return true;
        }
      }
    }
    return false;
  }
}
