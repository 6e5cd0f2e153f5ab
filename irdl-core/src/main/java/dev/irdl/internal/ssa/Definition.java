package dev.irdl.internal.ssa;

import dev.irdl.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value that a slot may hold, which need not exist in the IR yet. */
abstract sealed class Definition {
  /** A value of the IR. */
  static final class Stored extends Definition {
    Stored(Value value) {
      this.value = value;
    }
  }

  /** What a slot holds before the first store. */
  static final class Unset extends Definition {
    final Slot slot;

    Unset(Slot slot) {
      this.slot = slot;
    }
  }

  /** A choice among the values that reach a node. It becomes an argument or a result. */
  static final class Phi extends Definition {
    final Slot slot;
    final Node node;

    /** One for each of the node's inflows. */
    final Definition[] operands;

    Phi(Slot slot, Node node) {
      this.slot = slot;
      this.node = node;
      this.operands = new Definition[node.inflows.size()];
      // Unreachable code needs any value that it can name, and can name a block's own argument.
      Arrays.fill(operands, node.channel == null ? this : slot.unset);
    }
  }

  /** The value in the IR, once there is one. */
  @Nullable Value value;

  /** What to use in place of this definition, which is itself unless it is a redundant phi. */
  Definition standIn = this;

  /** Whether the promoted IR uses it. */
  boolean isLive;

  /** The place among all definitions, from 1 up, or 0 if no phi has to do with this one. */
  int number;
}
