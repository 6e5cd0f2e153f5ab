package dev.irdl.llvm.internal;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The names of this dialect's symbols that were read as unregistered ops. A symbol table does not
 * find them, since their names are among their properties.
 */
public final class KeptSymbols {
  private final Map<Operation, Set<Attribute>> byTable = new HashMap<>();

  private KeptSymbols() {}

  /** Returns whether a reference leads to such an op, or into one. */
  public static boolean include(Operation user, SymbolRefAttr name, Verification check) {
    Operation table = user.getParentOp();
    while (table != null && !table.hasTrait(HoldsSymbols.class)) {
      table = table.getParentOp();
    }
    return table != null
        && check
            .shared(KeptSymbols.class, KeptSymbols::new)
            .byTable
            .computeIfAbsent(table, KeptSymbols::namesIn)
            .contains(name.path().get(0));
  }

  private static Set<Attribute> namesIn(Operation table) {
    Set<Attribute> names = new HashSet<>();
    for (Operation op : table.getRegion(0).getEntry().getOperations()) {
      if (!op.getDefinition().isRegistered()
          && op.getName().startsWith("llvm.")
          && op.getProperties() instanceof DictionaryAttr properties) {
        op.getAttributes().withAll(properties).get(Symbol.NAME).ifPresent(names::add);
      }
    }
    return names;
  }
}
