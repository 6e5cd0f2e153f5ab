package dev.irdl.symbol;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The op is a symbol table: it has one block, and the named ops in it have different names. */
public final class HoldsSymbols implements Trait {
  /** Creates the trait. */
  public HoldsSymbols() {}

  @Override
  public void verify(Operation op, Verification check) {
    check.require(
        op.getRegionCount() == 1 && op.getRegion(0).getBlockCount() == 1,
        "is a symbol table, so it must have one region with one block");
    Operation top = op.getRegion(0).getEntry().getFirst();
    if (top == null || top.getNext() == null) {
      return;
    }
    Map<StringAttr, Operation> named = new HashMap<>();
    for (Operation child = top; child != null; child = child.getNext()) {
      StringAttr name = Symbol.nameOf(child).orElse(null);
      Operation first = name == null ? null : named.putIfAbsent(name, child);
      if (name != null && first != null) {
        throw child
            .error("redefines the symbol " + SymbolRefAttr.of(List.of(name)))
            .withNote(first.getLocation(), "it was first defined here");
      }
    }
  }
}
