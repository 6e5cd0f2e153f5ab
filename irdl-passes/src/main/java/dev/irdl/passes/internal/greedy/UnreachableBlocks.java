package dev.irdl.passes.internal.greedy;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.ir.IrAccess;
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

/**
 * Keeps patterns away from the blocks that control cannot reach. There an op can be its own
 * operand, which makes patterns go round for ever. It erases those blocks, or else notes them.
 */
final class UnreachableBlocks {
  /** How many blocks may be searched for each op that is visited, which keeps the work linear. */
  private static final int BLOCKS_PER_VISIT = 2;

  private final Rewriter rewriter;
  private final boolean erases;
  private final Set<Block> kept = new HashSet<>();
  private final Deque<Region> suspects = new ArrayDeque<>();
  private final Set<Region> suspected = new HashSet<>();
  private long credit;

  UnreachableBlocks(Rewriter rewriter, boolean erases) {
    this.rewriter = rewriter;
    this.erases = erases;
  }

  /** Returns whether an op is directly in an unreachable block that has been left in place. */
  boolean hold(Operation op) {
    return !erases && kept.contains(op.getBlock());
  }

  /** Takes note of a block that may have lost a predecessor, and with it its way from the entry. */
  void suspect(Block block) {
    Region region = requireNonNull(block.getRegion());
    if (erases && !block.hasPredecessors()) {
      eraseFrom(block);
    }
    if (!block.isErased() && suspected.add(region)) {
      suspects.addLast(region);
    }
  }

  /** Counts the visit of an op, and returns whether a region may have unreachable blocks. */
  boolean countVisit() {
    credit += BLOCKS_PER_VISIT;
    return !suspects.isEmpty();
  }

  /** Searches such a region, if enough ops have been visited since to keep the total linear. */
  void searchIfEarned() {
    if (!suspects.isEmpty() && credit >= suspects.getFirst().getBlockCount()) {
      Region region = suspects.removeFirst();
      suspected.remove(region);
      credit -= region.getBlockCount();
      if (!region.isEmpty() && !region.getEntry().isErased()) {
        search(region);
      }
    }
  }

  /** Erases or marks a region's unreachable blocks, and returns whether it erased any. */
  boolean search(Region region) {
    IrAccess ir = IrAccess.get();
    boolean[] reached = new boolean[region.getBlockCount()];
    Block[] found = new Block[reached.length];
    found[0] = region.getEntry();
    reached[0] = true;
    int count = 1;
    for (int i = 0; i < count; i++) {
      Operation branch = found[i].getLast();
      for (int j = 0; branch != null && j < branch.getSuccessorCount(); j++) {
        Block successor = branch.getSuccessor(j);
        if (region.equals(successor.getRegion()) && !reached[ir.indexOf(successor)]) {
          reached[ir.indexOf(successor)] = true;
          found[count++] = successor;
        }
      }
    }
    if (count == reached.length) {
      return false;
    }
    List<Block> unreached = new ArrayList<>(region.getBlocks());
    unreached.removeIf(block -> reached[ir.indexOf(block)]);
    if (erases) {
      rewriter.eraseBlocks(unreached);
    } else {
      kept.addAll(unreached);
    }
    return erases;
  }

  /**
   * Erases a block that has no predecessors, together with the blocks that only it leads to, in
   * time that does not depend on the rest of the region. It leaves them if an unreachable loop,
   * which only {@link #search} can find, still uses their values.
   */
  private void eraseFrom(Block orphan) {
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
