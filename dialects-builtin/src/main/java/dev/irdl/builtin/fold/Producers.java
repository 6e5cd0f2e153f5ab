package dev.irdl.builtin.fold;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.GraphRegions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the op behind an operand, for the rewrites that look through it. */
public final class Producers {
  private Producers() {}

  /**
   * Returns the op that defines a value, or null. In a graph region it is also null for an op that
   * uses a later one, since looking through a cycle would never end.
   */
  public static @Nullable Operation of(Value value) {
    Operation op = value.getDefiningOp();
    return op != null && op.getOperandCount() > 0 && isInGraph(op) && looksAhead(op) ? null : op;
  }

  private static boolean isInGraph(Operation op) {
    Operation parent = op.getParentOp();
    return parent != null && parent.getDefinition().mightHaveTrait(GraphRegions.class);
  }

  private static boolean looksAhead(Operation op) {
    for (int i = 0; i < op.getOperandCount(); i++) {
      Operation source = op.getOperand(i).getDefiningOp();
      if (source != null
          && Objects.equals(source.getBlock(), op.getBlock())
          && !source.isBefore(op)) {
        return true;
      }
    }
    return false;
  }
}
