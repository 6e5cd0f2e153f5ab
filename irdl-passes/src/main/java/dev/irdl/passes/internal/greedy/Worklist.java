package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Operation;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stack of ops that holds each at most once. */
final class Worklist {
  private final ArrayStack<Operation> stack = new ArrayStack<>();
  private final Set<Operation> waiting = new HashSet<>();

  /** Puts an op on top, unless it is waiting already. */
  void push(Operation op) {
    if (waiting.add(op)) {
      stack.push(op);
    }
  }

  /** Takes the top op that has not been erased, or returns null if there is none. */
  @Nullable Operation pop() {
    while (stack.size > 0) {
      Operation op = stack.pop();
      waiting.remove(op);
      if (!op.isErased()) {
        return op;
      }
    }
    return null;
  }
}
