package dev.irdl.cf;

import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Mapping;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** The rewrites that all branches share. */
final class Jumps {
  private Jumps() {}

  /** Replaces a branch with a {@code cf.br} along one of its edges. */
  static void replaceWithJump(Edge taken, Rewriter rewriter) {
    Cf.br(rewriter, taken.getTarget(), taken.getOperands().orElseThrow());
    rewriter.erase(taken.getOwner());
  }

  /** Leads the edges of a branch past blocks that do nothing but jump on. */
  static boolean skipForwardingBlocks(Operation branch, Rewriter rewriter) {
    boolean changed = false;
    for (int i = 0; i < branch.getSuccessorCount(); i++) {
      changed |= skipForwardingBlocks(branch.getEdge(i), rewriter);
    }
    return changed;
  }

  private static boolean skipForwardingBlocks(Edge first, Rewriter rewriter) {
    if (!onlyForwards(first.getTarget())) {
      return false;
    }
    Deque<Edge> chain = new ArrayDeque<>();
    Set<Block> seen = new HashSet<>();
    for (Edge edge = first;
        onlyForwards(edge.getTarget());
        edge = edge.getTarget().getTerminator().getEdge(0)) {
      if (!seen.add(edge.getTarget())) {
        return false; // An endless loop has no end to skip to.
      }
      chain.push(edge);
    }
    // From the far end, so that no other branch into this chain has to follow it again.
    for (Edge edge : chain) {
      Block skipped = edge.getTarget();
      BranchOp onward = (BranchOp) skipped.getTerminator();
      Mapping passed =
          new Mapping().putAll(skipped.getArguments(), edge.getOperands().orElseThrow());
      rewriter.modify(
          edge.getOwner(),
          () -> {
            edge.setOperands(onward.arguments().stream().map(passed::get).toList());
            edge.setTarget(onward.destination());
          });
    }
    return true;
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
