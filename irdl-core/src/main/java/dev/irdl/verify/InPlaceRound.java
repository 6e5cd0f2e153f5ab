package dev.irdl.verify;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;

/** Checks each op among the others: its hooks, its operands and the symbols that it names. */
final class InPlaceRound extends Round {
  private final Visibility visibility;
  private final OpCheck[] checks;

  InPlaceRound(Operation root) {
    super(root);
    this.visibility = new Visibility(root);
    this.checks = new OpCheck[] {new Hooks(), visibility, new SymbolUses(root)};
  }

  @Override
  Operation skipPlain(Operation first) {
    Operation op = first;
    for (Operation next = op.getNext(); next != null && isPlain(op); next = op.getNext()) {
      op = next;
    }
    return op;
  }

  private boolean isPlain(Operation op) {
    if (op.getRegionCount() > 0 || OpRules.ALL.get(op).usesSymbols || !visibility.isPlain(op)) {
      return false;
    }
    try {
      op.runVerifyHooks(Verification.INSTANCE);
      return true;
    } catch (RuntimeException foundAgainByTheFullCheck) {
      return false;
    }
  }

  @Override
  void check(Operation op) {
    run(checks, op);
  }

  private static final class Hooks extends OpCheck {
    @Override
    void run(OpValues subject) {
      subject.op.runVerifyHooks(Verification.INSTANCE);
    }
  }
}
