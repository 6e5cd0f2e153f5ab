package dev.irdl.symbol;

import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpInterface;

/** An op that refers to symbols and checks what it finds. */
public interface SymbolUser extends OpInterface {
  /**
   * Checks the references. It runs only when the symbol table around this op is being verified too.
   */
  void verifySymbolUses(SymbolTables symbols, Verification check);
}
