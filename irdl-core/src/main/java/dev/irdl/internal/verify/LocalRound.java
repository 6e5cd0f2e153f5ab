package dev.irdl.internal.verify;

import dev.irdl.constraint.Bindings;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.ir.OwnAttributes;
import dev.irdl.ir.Operation;

/**
 * Checks each op by itself. An op is marked once it has passed, so that verifying after each pass
 * costs little for the ops that the pass has left alone. The mark says nothing of its regions.
 */
final class LocalRound extends Round {
  private static final IrAccess ACCESS = IrAccess.get();

  private final Bindings bindings = new Bindings();
  private final RecursiveNames recursiveNames = new RecursiveNames();

  LocalRound(Operation root) {
    super(root);
  }

  @Override
  void check(Operation op) {
    if (!ACCESS.isVerified(op)) {
      if (!checkAndMark(op, bindings)) {
        recursiveNames.check(op);
      }
    } else if (op.getRegionCount() > 0) {
      OpCheck.runAll(OpRules.ALL.get(op).regionChecks, op, bindings);
      OwnAttributes.anyArgumentMatches(op, recursiveNames);
    }
    if (op.getSuccessorCount() > 0) {
      OpRules.ALL.get(op).branchCheck.run(op);
    }
  }

  /**
   * Checks an op's members, and returns whether it has marked the op. One with a recursive type is
   * left unmarked, since whether a name has one body depends on the other ops too.
   */
  static boolean checkAndMark(Operation op, Bindings bindings) {
    OpCheck.runAll(OpRules.ALL.get(op).checks, op, bindings);
    if (OwnAttributes.anyMatch(op, Contents::hasRecursive)) {
      return false;
    }
    ACCESS.markVerified(op);
    return true;
  }
}
