package dev.irdl.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import org.jspecify.annotations.Nullable;

/** Checks references to symbols, unless their table lies outside what is being verified. */
final class SymbolUses {
  private final Operation root;
  private @Nullable SymbolTables tables;

  SymbolUses(Operation root) {
    this.root = root;
  }

  void check(Operation op) {
    if (OpRules.ALL.get(op).usesSymbols && hasTableWithinRoot(op)) {
      if (tables == null) {
        tables = new SymbolTables();
      }
      op.as(SymbolUser.class).orElseThrow().verifySymbolUses(tables, Verification.INSTANCE);
    }
  }

  private boolean hasTableWithinRoot(Operation user) {
    if (root.hasTrait(HoldsSymbols.class)) {
      return true;
    }
    Operation op = user;
    while (!op.equals(root) && !op.hasTrait(HoldsSymbols.class)) {
      op = requireNonNull(op.getParentOp());
    }
    return !op.equals(root);
  }
}
