package dev.irdl.scf;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;

/** Replaces an op with one of its blocks, which is known to run exactly once. */
final class Inlining {
  private Inlining() {}

  /** Replaces an op with a block that ends in a yield, and returns whether that was possible. */
  static boolean replace(Operation op, Block block, List<Value> arguments, Rewriter rewriter) {
    if (!isPossible(op, block)) {
      return false;
    }
    rewriter.replace(op, before(block, op, arguments, rewriter));
    return true;
  }

  /**
   * Moves the ops of a block before another op, and returns the operands of its terminator, which
   * is erased.
   */
  static List<Value> before(
      Block block, Operation anchor, List<Value> arguments, Rewriter rewriter) {
    Operation terminator = block.getTerminator();
    rewriter.inlineBefore(block, anchor, arguments);
    List<Value> yielded = terminator.getOperands();
    rewriter.erase(terminator);
    return yielded;
  }

  /** Returns whether the IR is still valid if a block stands in place of its op. */
  static boolean isPossible(Operation op, Block block) {
    return !usesResultOf(op, op)
        && !usesResultOf(block.getTerminator(), op)
        && !isOnlyScopeOfStackMemory(op);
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

  private static boolean isOnlyScopeOfStackMemory(Operation op) {
    if (!op.hasTrait(AllocationScope.class)) {
      return false;
    }
    for (Operation outer = op.getParentOp(); outer != null; outer = outer.getParentOp()) {
      if (outer.hasTrait(AllocationScope.class)) {
        return false;
      }
    }
    List<Effect> effects = new ArrayList<>();
    op.walk(HasEffects.class, inner -> effects.addAll(inner.effects()));
    return effects.stream().anyMatch(effect -> effect.kind() == Effect.Kind.ALLOCATE);
  }
}
