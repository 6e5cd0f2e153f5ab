package dev.irdl.passes.internal.greedy;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** The rewrite that puts the constant operands of a commutative op last. */
final class ConstantsLast implements BiPredicate<Operation, Rewriter> {
  @Override
  public boolean test(Operation op, Rewriter rewriter) {
    if (!hasEarlyConstant(op)) {
      return false;
    }
    List<Value> ordered = new ArrayList<>();
    List<Value> constants = new ArrayList<>();
    for (int i = 0; i < op.getOperandCount(); i++) {
      (isConstant(op.getOperand(i)) ? constants : ordered).add(op.getOperand(i));
    }
    ordered.addAll(constants);
    rewriter.modify(op, () -> op.replaceOperands(ordered));
    return true;
  }

  private static boolean hasEarlyConstant(Operation op) {
    for (int i = 1; i < op.getOperandCount(); i++) {
      if (isConstant(op.getOperand(i - 1)) && !isConstant(op.getOperand(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isConstant(Value value) {
    Operation op = value.getDefiningOp();
    return op != null && OpFacts.ALL.get(op).isConstant;
  }
}
