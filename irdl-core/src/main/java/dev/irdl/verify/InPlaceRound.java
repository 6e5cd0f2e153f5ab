package dev.irdl.verify;

import dev.irdl.attribute.Verification;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;

/** Checks each op among the others: its hooks, its operands and the symbols that it names. */
final class InPlaceRound extends Round {
  private final Visibility visibility;
  private final SymbolUses symbolUses;

  InPlaceRound(Operation root) {
    super(root);
    this.visibility = new Visibility(root);
    this.symbolUses = new SymbolUses(root);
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
    } catch (IllegalArgumentException | DiagnosticException foundAgainByTheFullCheck) {
      return false;
    }
  }

  @Override
  void check(Operation op) {
    op.runVerifyHooks(Verification.INSTANCE);
    if (!visibility.isPlain(op)) {
      visibility.check(op);
    }
    symbolUses.check(op);
  }
}
