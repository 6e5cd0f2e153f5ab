package dev.irdl.text;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import org.jspecify.annotations.Nullable;

/** Tells which operand a value in an op's text is. */
final class OperandPlace {
  private OperandPlace() {}

  /** Returns the index of the only operand that is a value, or -1 if none or several are. */
  static int of(@Nullable Value value, Operation op) {
    int place = -1;
    int found = 0;
    for (int i = op.getOperandCount() - 1; i >= 0; i--) {
      if (op.getOperand(i).equals(value)) {
        place = i;
        found++;
      }
    }
    return found == 1 ? place : -1;
  }
}
