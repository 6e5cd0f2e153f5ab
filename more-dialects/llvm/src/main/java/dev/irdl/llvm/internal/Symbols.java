package dev.irdl.llvm.internal;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.SymbolTables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the symbols that ops refer to, or fails their verification. */
public final class Symbols {
  private Symbols() {}

  /** Returns the op of a name, which must be of a class, or null if it was kept unregistered. */
  public static <O> @Nullable O resolve(
      Operation user, SymbolRefAttr name, Class<O> kind, SymbolTables symbols, Verification check) {
    Operation found = symbols.lookup(user, name).orElse(null);
    if (!kind.isInstance(found) && KeptSymbols.include(user, name, check)) {
      return null;
    }
    if (!kind.isInstance(found)) {
      throw refusal(name, found, check);
    }
    return kind.cast(found);
  }

  /** Returns the error for a reference that has found nothing, or the wrong kind of op. */
  public static InvalidIrException refusal(
      SymbolRefAttr name, @Nullable Operation found, Verification check) {
    return found == null
        ? check.error("refers to %s, which the nearest symbol table does not hold", name)
        : check.error("cannot refer to %s, which is a '%s'", name, found.getName());
  }

  /** Returns the references in a property: itself, or the elements of its array. */
  public static List<SymbolRefAttr> referencesIn(Attribute property) {
    List<Attribute> all =
        property instanceof ArrayAttr array ? array.elements() : List.of(property);
    // A process's first stream costs it 10 ms, and most C++ has a global constructor.
    List<SymbolRefAttr> references = new ArrayList<>();
    for (Attribute each : all) {
      if (each instanceof SymbolRefAttr reference) {
        references.add(reference);
      }
    }
    return references;
  }

  /** Fails unless an op stands directly in a module. */
  public static void requireModuleAround(Operation op, Verification check) {
    Operation parent = op.getParentOp();
    check.require(
        parent == null || parent.getDefinition().mightHaveTrait(HoldsSymbols.class),
        "must stand directly in a module");
  }
}
