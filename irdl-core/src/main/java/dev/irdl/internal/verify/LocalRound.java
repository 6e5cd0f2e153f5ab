package dev.irdl.internal.verify;

import dev.irdl.internal.ir.ShapeCache;
import dev.irdl.ir.Operation;

/** Checks each op by itself, and each shape only once. */
final class LocalRound extends Round {
  private final ShapeCache<Boolean> validShapes;
  private final RecursiveNames recursiveNames = new RecursiveNames();

  LocalRound(Operation root, ShapeCache<Boolean> validShapes) {
    super(root);
    this.validShapes = validShapes;
  }

  @Override
  Operation skipPlain(Operation first) {
    Operation op = first;
    for (Operation next = op.getNext();
        next != null && op.getSuccessorCount() == 0 && validShapes.get(op) != null;
        next = op.getNext()) {
      op = next;
    }
    return op;
  }

  @Override
  void check(Operation op) {
    // The last op of a block is the one that skipPlain has not looked up.
    if (op.getNext() != null || validShapes.get(op) == null) {
      run(OpRules.ALL.get(op).checks, op);
      // Whether a name has one body depends on the other ops too.
      if (!recursiveNames.check(op)) {
        validShapes.put(op, true);
      }
    }
    if (op.getSuccessorCount() > 0) {
      run(OpRules.ALL.get(op).branchChecks, op);
    }
  }
}
