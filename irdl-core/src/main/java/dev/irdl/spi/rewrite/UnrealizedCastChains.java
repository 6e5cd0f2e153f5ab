package dev.irdl.spi.rewrite;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Removes the casts that a conversion leaves where its two halves meet. */
public final class UnrealizedCastChains {
  private UnrealizedCastChains() {}

  /**
   * Takes ops that only relabel their operands with other types. It bypasses each chain of them
   * that comes back to types that it has had, erases those that are then unused, and returns the
   * rest.
   */
  public static List<Operation> reconcile(List<? extends Operation> casts) {
    Set<Operation> all = new HashSet<>(casts);
    Map<Operation, List<Operation>> followers = new HashMap<>();
    List<Operation> starts = new ArrayList<>();
    for (Operation cast : casts) {
      Operation source = cast.getOperandCount() == 0 ? null : cast.getOperand(0).getDefiningOp();
      if (source != null
          && all.contains(source)
          && source.getResults().equals(cast.getOperands())) {
        followers.computeIfAbsent(source, unused -> new ArrayList<>()).add(cast);
      } else {
        starts.add(cast);
      }
    }
    for (Operation start : starts) {
      bypass(start, followers);
    }
    return eraseUnused(casts, all);
  }

  /** Walks a tree of casts, and knows the earliest values of each list of types on the way down. */
  private static void bypass(Operation start, Map<Operation, List<Operation>> followers) {
    Map<List<Type>, List<Value>> earliest = new HashMap<>();
    earliest.put(start.getOperandTypes(), start.getOperands());
    Set<Operation> entered = new HashSet<>();
    Deque<Operation> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      Operation cast = pending.getFirst();
      if (entered.add(cast)) {
        List<Value> same = earliest.putIfAbsent(cast.getResultTypes(), cast.getResults());
        if (same != null) {
          cast.replaceAllUsesWith(same);
        }
        followers.getOrDefault(cast, List.of()).forEach(pending::push);
      } else {
        earliest.remove(cast.getResultTypes(), cast.getResults());
        pending.pop();
      }
    }
  }

  private static List<Operation> eraseUnused(List<? extends Operation> casts, Set<Operation> all) {
    Deque<Operation> pending = new ArrayDeque<>();
    for (Operation cast : casts) {
      if (cast.getResults().stream().anyMatch(result -> !all.containsAll(result.getUsers()))) {
        pending.push(cast);
      }
    }
    Set<Operation> used = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      for (Value input : pending.pop().getOperands()) {
        Operation source = input.getDefiningOp();
        if (source != null && all.contains(source) && used.add(source)) {
          pending.push(source);
        }
      }
    }
    List<Operation> remaining = new ArrayList<>();
    List<Operation> unused = new ArrayList<>();
    for (Operation cast : casts) {
      (used.contains(cast) ? remaining : unused).add(cast);
    }
    // In a graph they can use each other in a circle, so all let go before any is erased.
    unused.forEach(cast -> cast.replaceOperands(List.of()));
    unused.forEach(Operation::erase);
    return remaining;
  }
}
