package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effects;
import java.util.function.BiPredicate;

/** The rewrite that erases a dead op. It remembers effects, so it serves for one round. */
final class DeadCode implements BiPredicate<Operation, Rewriter> {
  private final Effects.Cache effects = new Effects.Cache();

  @Override
  public boolean test(Operation op, Rewriter rewriter) {
    boolean isDead = effects.isDead(op);
    if (isDead) {
      rewriter.erase(op);
    }
    return isDead;
  }

  /**
   * Erases the dead ops of a list, and returns whether there were any. Going backwards erases whole
   * chains before a pattern is tried on any of their ops. The queue need not hear of it, as all
   * that is left is about to be visited.
   */
  boolean eraseAll(ArrayStack<Operation> ops) {
    boolean changed = false;
    for (int i = ops.size - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (!op.isErased() && effects.isDead(op)) {
        op.erase();
        changed = true;
      }
    }
    return changed;
  }
}
