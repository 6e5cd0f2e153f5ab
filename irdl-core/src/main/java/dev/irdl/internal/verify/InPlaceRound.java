package dev.irdl.internal.verify;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;

/** Checks each op among the others: its hooks, its operands and the symbols that it names. */
final class InPlaceRound extends Round {
  private final Visibility visibility;
  private final DialectAttributes dialectAttributes;
  private final OpCheck[] checks;

  InPlaceRound(Operation root, DialectAttributes dialectAttributes) {
    super(root);
    this.dialectAttributes = dialectAttributes;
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
      runHooks(op);
      return true;
    } catch (RuntimeException foundAgainByTheFullCheck) {
      return false;
    }
  }

  @Override
  void check(Operation op) {
    run(checks, op);
  }

  private void runHooks(Operation op) {
    IrAccess.get().runVerifyHooks(op);
    dialectAttributes.check(op);
  }

  private final class Hooks extends OpCheck {
    @Override
    void run(OpValues subject) {
      runHooks(subject.op);
    }
  }
}
