package dev.irdl.rewrite;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** Hears of each change that a {@link Rewriter} makes. It must not change the IR itself. */
public interface RewriteListener {
  /** Called after an op, with all that it holds, has been inserted. */
  default void inserted(Operation op) {}

  /**
   * Called before an op is changed in place, while it still has its old operands and successors.
   */
  default void modifying(Operation op) {}

  /** Called after an op has been changed in place or moved. */
  default void modified(Operation op) {}

  /** Called after all uses of a value have been given another. */
  default void replaced(Value value) {}

  /** Called before an op is erased, and likewise for each op that it holds. */
  default void erasing(Operation op) {}
}
