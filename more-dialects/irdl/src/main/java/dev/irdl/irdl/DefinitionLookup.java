package dev.irdl.irdl;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.SymbolTables;

/**
 * Checks references to types and attributes, which start outside the dialect, as in
 * {@code @cmath::@complex}.
 */
final class DefinitionLookup {
  private DefinitionLookup() {}

  static void verify(
      Operation user, SymbolRefAttr reference, SymbolTables symbols, Verification check) {
    Operation from = user.getAncestor(DialectOp.class).map(Operation::getParentOp).orElse(null);
    if (from == null) {
      return;
    } // A dialect on its own has nowhere to look.
    Operation found = symbols.lookup(from, reference).orElse(null);
    check.require(
        found != null, "refers to %s, which is not defined; write @dialect::@name", reference);
    check.require(
        found instanceof TypeOp || found instanceof AttributeOp,
        "refers to %s, which is no type or attribute",
        reference);
  }
}
