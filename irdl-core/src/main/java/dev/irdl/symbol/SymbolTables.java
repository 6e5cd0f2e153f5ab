package dev.irdl.symbol;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Operation;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Resolves references to symbols, and indexes each table only once. */
public final class SymbolTables {
  private final IdentityHashMap<Operation, SymbolTable> tables = new IdentityHashMap<>();

  /** Creates an empty cache. */
  public SymbolTables() {}

  /** Returns the index of an op that {@link HoldsSymbols}. */
  public SymbolTable of(Operation table) {
    SymbolTable index = tables.get(table);
    if (index == null) {
      index = new SymbolTable(table);
      tables.put(table, index);
    }
    return index;
  }

  /** Returns the op that a reference means where an op stands. */
  public Optional<Operation> lookup(Operation from, SymbolRefAttr reference) {
    Operation at = SymbolTable.nearest(from).orElse(null);
    return at == null ? Optional.empty() : lookupIn(at, reference.path());
  }

  private Optional<Operation> lookupIn(Operation table, List<StringAttr> path) {
    Operation at = of(table).lookup(path.get(0)).orElse(null);
    for (int i = 1; i < path.size() && at != null; i++) {
      at = at.hasTrait(HoldsSymbols.class) ? of(at).lookup(path.get(i)).orElse(null) : null;
    }
    return Optional.ofNullable(at);
  }

  /** Returns the op that a reference means where an op stands, if it is of a class. */
  public <O> Optional<O> lookup(Operation from, SymbolRefAttr reference, Class<O> kind) {
    return lookup(from, reference).flatMap(found -> found.as(kind));
  }
}
