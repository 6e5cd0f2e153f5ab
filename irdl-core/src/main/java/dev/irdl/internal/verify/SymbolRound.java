package dev.irdl.internal.verify;

import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;

/** Checks what can be wrong although each op directly inside the root is valid by itself. */
final class SymbolRound extends Round {
  private final OpCheck[] checks;

  SymbolRound(Operation root) {
    super(root);
    this.checks = new OpCheck[] {new SymbolUses(root)};
  }

  @Override
  Operation skipPlain(Operation first) {
    Operation op = first;
    if (!root.equals(op.getParentOp())) {
      for (Operation next = op.getNext();
          next != null && op.getRegionCount() == 0 && !OpRules.ALL.get(op).usesSymbols;
          next = op.getNext()) {
        op = next;
      }
    }
    return op;
  }

  @Override
  void check(Operation op) {
    if (op.equals(root) || root.equals(op.getParentOp())) {
      IrAccess.get().runVerifyHooks(op);
    }
    run(checks, op);
  }
}
