package dev.irdl.internal.text.read;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which operand or successor a name in an op's text stands for. */
final class OperandIndex {
  private OperandIndex() {}

  /** Returns the index of the only operand that is a value, or -1 if none or several are. */
  static int ofOperand(@Nullable Value value, Operation op) {
    return onlyIndexOf(value, op.getOperands());
  }

  /** Returns the index of the only successor that is a block, or -1 if none or several are. */
  static int ofSuccessor(@Nullable Block block, Operation op) {
    return onlyIndexOf(block, op.getSuccessors());
  }

  private static int onlyIndexOf(@Nullable Object wanted, List<?> all) {
    int first = wanted == null ? -1 : all.indexOf(wanted);
    return first >= 0 && first == all.lastIndexOf(wanted) ? first : -1;
  }
}
