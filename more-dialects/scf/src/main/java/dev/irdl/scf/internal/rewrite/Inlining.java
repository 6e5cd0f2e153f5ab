package dev.irdl.scf.internal.rewrite;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.Effects;
import java.util.List;

/** Replaces an op with one of its blocks, which is known to run exactly once. */
public final class Inlining {
  private Inlining() {}

  /** Replaces an op with a block that ends in a yield, and returns whether that was possible. */
  public static boolean replace(
      Operation op, Block block, List<Value> arguments, Rewriter rewriter) {
    if (!isPossible(op, block) || rewriter.mayExitEarly(op)) {
      return false;
    }
    rewriter.replace(op, before(block, op, arguments, rewriter));
    return true;
  }

  /**
   * Moves the ops of a block before another op, and returns the operands of its terminator, which
   * is erased.
   */
  public static List<Value> before(
      Block block, Operation anchor, List<Value> arguments, Rewriter rewriter) {
    Operation terminator = block.getTerminator();
    rewriter.inlineBefore(block, anchor, arguments);
    List<Value> yielded = terminator.getOperands();
    rewriter.erase(terminator);
    return yielded;
  }

  /**
   * Returns whether the IR is still valid, and frees its stack memory as soon, if a block stands in
   * place of its op.
   */
  static boolean isPossible(Operation op, Block block) {
    return !usesResultOf(op, op)
        && !usesResultOf(block.getTerminator(), op)
        && !freesStackMemory(op);
  }

  /** In a graph region, such as a module's, an op can use its own results. */
  static boolean usesResultOf(Operation user, Operation op) {
    for (int i = 0; i < user.getOperandCount(); i++) {
      if (op.equals(user.getOperand(i).getDefiningOp())) {
        return true;
      }
    }
    return false;
  }

  private static boolean freesStackMemory(Operation scope) {
    Operation op = scope.hasTrait(AllocationScope.class) ? Walk.next(scope, scope) : null;
    while (op != null && !Effects.allocatesOnStack(op)) {
      op = op.hasTrait(AllocationScope.class) ? Walk.skip(op, scope) : Walk.next(op, scope);
    }
    return op != null;
  }
}
