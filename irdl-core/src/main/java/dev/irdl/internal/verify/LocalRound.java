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
      checkAndMark(op, bindings);
    } else if (op.getRegionCount() > 0) {
      OpCheck.runAll(OpRules.ALL.get(op).regionChecks, op, bindings);
    }
    // Whether a name has one body depends on the other ops too, so no mark settles it.
    if ((ACCESS.contentsOf(op) & Contents.RECURSIVE) != 0) {
      OwnAttributes.anyMatch(op, recursiveNames);
    } else if (op.getRegionCount() > 0) {
      OwnAttributes.anyArgumentMatches(op, recursiveNames);
    }
    if (op.getSuccessorCount() > 0) {
      OpRules.ALL.get(op).branchCheck.run(op);
    }
  }

  static void checkAndMark(Operation op, Bindings bindings) {
    OpCheck.runAll(OpRules.ALL.get(op).checks, op, bindings);
    ACCESS.markVerified(op);
  }
}
