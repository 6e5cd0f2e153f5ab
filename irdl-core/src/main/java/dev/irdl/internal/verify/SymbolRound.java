package dev.irdl.internal.verify;

import dev.irdl.attribute.Verification;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;

/** Checks what can be wrong although each op directly inside the root is valid by itself. */
final class SymbolRound extends Round {
  private final SymbolUses symbolUses;
  private final Verification verification = Verification.forOneRun();

  SymbolRound(Operation root) {
    super(root);
    this.symbolUses = new SymbolUses(root);
  }

  @Override
  void check(Operation op) {
    if (op.equals(root) || root.equals(op.getParentOp())) {
      IrAccess.get().runVerifyHooks(op, verification);
    }
    symbolUses.check(op);
  }
}
