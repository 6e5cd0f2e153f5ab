package dev.irdl.cf;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Mapping;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rewrites that all branches share. */
final class BranchPatterns {
  private BranchPatterns() {}

  /** Replaces a branch with a {@code cf.br} along one of its edges. */
  static void replaceWithJump(Edge taken, Rewriter rewriter) {
    Cf.br(rewriter, taken.getTarget(), taken.getOperands().orElseThrow());
    rewriter.erase(taken.getOwner());
  }

  /** Leads the edges of a branch past blocks that do nothing but jump on. */
  static boolean skipForwardingBlocks(Operation branch, Rewriter rewriter) {
    boolean changed = false;
    for (int i = 0; i < branch.getSuccessorCount(); i++) {
      Edge edge = branch.getEdge(i);
      BranchOp onward = shortcutFrom(edge.getTarget(), rewriter);
      if (onward != null) {
        redirect(edge, onward, rewriter);
        changed = true;
      }
    }
    return changed;
  }

  /** Does the same for a switch in one change, as each change costs as much as it has cases. */
  static boolean skipForwardingCases(SwitchOp op, Rewriter rewriter) {
    List<List<Value>> passed = new ArrayList<>(op.caseArguments());
    passed.add(0, op.defaultArguments());
    List<Block> targets = new ArrayList<>(op.getSuccessors());
    for (int i = 0; i < targets.size(); i++) {
      BranchOp onward = shortcutFrom(targets.get(i), rewriter);
      if (onward != null) {
        passed.set(i, passedOn(onward, passed.get(i)));
        targets.set(i, onward.destination());
      }
    }
    if (targets.equals(op.getSuccessors())) {
      return false;
    }
    rewriter.modify(
        op,
        () -> {
          op.setOperands("defaultArguments", passed.get(0));
          op.setOperandGroups("caseArguments", passed.subList(1, passed.size()));
          for (int i = 0; i < targets.size(); i++) {
            op.getEdge(i).setTarget(targets.get(i));
          }
        });
    return true;
  }

  /**
   * Returns the jump of a block that only forwards, once it leads past all such blocks. It is null
   * for any other block, and for an endless loop of them.
   */
  private static @Nullable BranchOp shortcutFrom(Block start, Rewriter rewriter) {
    if (!onlyForwards(start)) {
      return null;
    }
    Deque<BranchOp> chain = new ArrayDeque<>();
    Set<Block> seen = new HashSet<>();
    for (Block block = start; onlyForwards(block); block = chain.getFirst().destination()) {
      if (!seen.add(block)) {
        return null;
      }
      chain.push((BranchOp) block.getTerminator());
    }
    // From the far end, so that no other branch into this chain has to follow it again.
    BranchOp onward = chain.pop();
    for (BranchOp earlier : chain) {
      redirect(earlier.getEdge(0), onward, rewriter);
      onward = earlier;
    }
    return onward;
  }

  private static void redirect(Edge edge, BranchOp onward, Rewriter rewriter) {
    rewriter.modify(
        edge.getOwner(),
        () -> {
          edge.setOperands(passedOn(onward, edge.getOperands().orElseThrow()));
          edge.setTarget(onward.destination());
        });
  }

  /** Returns what a jump passes when its own block is given some values. */
  private static List<Value> passedOn(BranchOp onward, List<Value> given) {
    Mapping mapping = new Mapping().putAll(requireNonNull(onward.getBlock()).getArguments(), given);
    return onward.arguments().stream().map(mapping::get).toList();
  }

  private static boolean onlyForwards(Block block) {
    if (!(block.getFirst() instanceof BranchOp onward)) {
      return false;
    }
    for (Value argument : block.getArguments()) {
      for (Operation user : argument.getUsers()) {
        if (!user.equals(onward)) {
          return false;
        }
      }
    }
    return true;
  }
}
