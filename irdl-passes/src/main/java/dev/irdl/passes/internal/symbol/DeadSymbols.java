package dev.irdl.passes.internal.symbol;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Marks the symbols that can be reached from what must stay, and erases the others. */
public final class DeadSymbols {
  /**
   * An op whose references are yet to be followed.
   *
   * @param table the table that it looks names up in
   * @param hidden whether no op outside the root can reach into that table
   */
  private record Visit(Operation op, Operation table, boolean hidden) {}

  private final Predicate<Operation> erasable;
  private final SymbolReferences references = new SymbolReferences();
  private final Deque<Visit> pending = new ArrayDeque<>();
  private final Map<Operation, Visit> unreached = new LinkedHashMap<>();
  private final Set<Operation> reached = new HashSet<>();

  private DeadSymbols(Predicate<Operation> erasable) {
    this.erasable = erasable;
  }

  /** Erases the dead symbols of some kinds from a table and from the tables in it. */
  public static void erase(Operation root, Predicate<Operation> erasable) {
    requireTable(root);
    DeadSymbols analysis = new DeadSymbols(erasable);
    analysis.pending.push(new Visit(root, root, root.getParentOp() == null));
    while (!analysis.pending.isEmpty()) {
      analysis.visit(analysis.pending.pop());
    }
    for (Operation symbol : analysis.unreached.keySet()) {
      symbol.erase();
    }
  }

  public static void requireTable(Operation root) {
    if (!root.hasTrait(HoldsSymbols.class)) {
      throw root.error("is not a symbol table, which this pass needs");
    }
  }

  private void visit(Visit visit) {
    Operation op = visit.op();
    references.forEachTarget(op, visit.table(), this::reach);
    boolean isTable = op.hasTrait(HoldsSymbols.class);
    boolean hidden = visit.hidden() || (isTable && (Symbol.nameOf(op).isEmpty() || isPrivate(op)));
    for (Region region : op.getRegions()) {
      for (Block block : region) {
        for (Operation inner : block) {
          Visit next = new Visit(inner, isTable ? op : visit.table(), hidden);
          if (isTable && isDiscardable(inner, hidden) && !reached.contains(inner)) {
            unreached.put(inner, next);
          } else {
            pending.push(next);
          }
        }
      }
    }
  }

  private void reach(Operation symbol) {
    reached.add(symbol);
    Visit visit = unreached.remove(symbol);
    if (visit != null) {
      pending.push(visit);
    }
  }

  private boolean isDiscardable(Operation op, boolean hidden) {
    return op.hasTrait(Symbol.class)
        && Symbol.nameOf(op).isPresent()
        && (isPrivate(op) || (hidden && Symbol.visibilityOf(op) == Symbol.Visibility.NESTED))
        && !op.hasUses()
        && erasable.test(op);
  }

  private static boolean isPrivate(Operation op) {
    return Symbol.visibilityOf(op) == Symbol.Visibility.PRIVATE;
  }
}
