package dev.irdl.symbol;

import dev.irdl.attribute.StringAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An index of the named ops directly inside one op. It knows the symbols that were there when it
 * was made and those added by {@link #insert}, so make a new one after other changes.
 */
public final class SymbolTable {
  private final Operation owner;
  private final Map<StringAttr, Operation> symbols = new HashMap<>();
  private int nextSuffix;

  /** Indexes an op that {@link HoldsSymbols}. */
  public SymbolTable(Operation owner) {
    if (!owner.hasTrait(HoldsSymbols.class)) {
      throw new IllegalArgumentException("'" + owner.getName() + "' is not a symbol table");
    }
    this.owner = owner;
    Block body = owner.getRegionCount() == 0 ? null : owner.getRegion(0).getFirst();
    for (Operation op = body == null ? null : body.getFirst(); op != null; op = op.getNext()) {
      StringAttr name = Symbol.nameOf(op).orElse(null);
      if (name != null) {
        symbols.putIfAbsent(name, op);
      }
    }
  }

  /**
   * Returns the nearest op that {@link HoldsSymbols}, starting with the op itself. The search gives
   * up at an unregistered op with one region, since that might be a symbol table too.
   */
  public static Optional<Operation> nearest(Operation from) {
    Operation op = from;
    while (op != null && !op.hasTrait(HoldsSymbols.class)) {
      op = !op.getDefinition().isRegistered() && op.getRegionCount() == 1 ? null : op.getParentOp();
    }
    return Optional.ofNullable(op);
  }

  /** Returns the op of a name. */
  public Optional<Operation> lookup(String name) {
    return lookup(StringAttr.of(name));
  }

  /** Returns the op of a name. */
  public Optional<Operation> lookup(StringAttr name) {
    Operation op = symbols.get(name);
    return op == null || op.isErased() ? Optional.empty() : Optional.of(op);
  }

  /**
   * Adds a detached symbol at the end, with a suffix if its name is taken, and returns its name.
   */
  public StringAttr insert(Operation symbol) {
    StringAttr wanted =
        Symbol.nameOf(symbol)
            .orElseThrow(
                () ->
                    new IllegalArgumentException("'" + symbol.getName() + "' has no symbol name"));
    Block body = owner.getRegion(0).getEntry();
    Operation last = body.getLast();
    if (last != null && last.hasTrait(Terminator.class)) {
      symbol.insertBefore(last);
    } else {
      body.append(symbol);
    }
    StringAttr name = wanted;
    while (lookup(name).isPresent()) {
      name = StringAttr.of(wanted.value() + "_" + nextSuffix++);
    }
    symbol.setAttribute(Symbol.NAME, name);
    symbols.put(name, symbol);
    return name;
  }
}
