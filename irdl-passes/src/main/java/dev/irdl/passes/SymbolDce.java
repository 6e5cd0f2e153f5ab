package dev.irdl.passes;

import dev.irdl.ir.Operation;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.symbol.DeadSymbols;

/**
 * The {@code symbol-dce} pass: erases the symbols that are not public and that nothing else that
 * stays refers to.
 */
public final class SymbolDce implements Pass {
  /** Creates the pass. */
  public SymbolDce() {}

  @Override
  public String name() {
    return "symbol-dce";
  }

  @Override
  public String description() {
    return "Erase the private symbols that nothing refers to";
  }

  @Override
  public void run(Operation op) {
    DeadSymbols.erase(op, symbol -> true);
  }
}
