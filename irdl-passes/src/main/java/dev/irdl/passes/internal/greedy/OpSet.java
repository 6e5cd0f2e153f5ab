package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * A set of live ops that do not change while it is in use. It hashes an op by its first result,
 * since the identity hash of a new object takes a call into the JVM.
 */
final class OpSet {
  private @Nullable Operation[] slots = new Operation[64];
  private int size;

  /** Adds an op, and returns whether it is new. */
  boolean add(Operation op) {
    int hash = op.getResultCount() > 0 ? op.getResult(0).hashCode() : op.hashCode();
    int slot = (hash ^ (hash >>> 16)) & (slots.length - 1);
    for (; slots[slot] != null; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] == op) {
        return false;
      }
    }
    slots[slot] = op;
    if (2 * ++size > slots.length) {
      grow();
    }
    return true;
  }

  private void grow() {
    @Nullable Operation[] old = slots;
    slots = new Operation[4 * old.length];
    size = 0;
    for (Operation op : old) {
      if (op != null) {
        add(op);
      }
    }
  }
}
