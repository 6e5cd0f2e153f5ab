package dev.irdl.internal.verify;

import dev.irdl.attribute.Verification;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import dev.irdl.trait.RegionBranch;

/** Checks each op among the others: its hooks, its operands and the symbols that it names. */
final class InPlaceRound extends Round {
  private final Visibility visibility;
  private final SymbolUses symbolUses;
  private final Verification verification = Verification.forOneRun();
  private final DialectAttributes dialectAttributes;

  InPlaceRound(Operation root, DialectAttributes dialectAttributes) {
    super(root);
    this.dialectAttributes = dialectAttributes;
    this.visibility = new Visibility(root);
    this.symbolUses = new SymbolUses(root);
  }

  @Override
  void check(Operation op) {
    IrAccess.get().runVerifyHooks(op, verification);
    dialectAttributes.check(op);
    visibility.check(op);
    symbolUses.check(op);
    if (op.getNext() == null && OpRules.ALL.get(op).isExit) {
      ExitCheck.run(op.as(RegionBranch.Exit.class).orElseThrow());
    }
  }
}
