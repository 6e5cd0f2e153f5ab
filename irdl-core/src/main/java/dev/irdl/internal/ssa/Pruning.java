package dev.irdl.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.irdl.internal.verify.Dominators;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.trait.VariableSlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the phis that are needed: those that are used, and choose among different values. */
final class Pruning {
  private Pruning() {}

  /**
   * Gives each redundant phi its stand-in. In the graph in which values flow into phis, a phi can
   * only ever equal a definition that dominates it. This also sees through cycles of phis, as
   * irreducible loops have.
   */
  static void findStandIns(PromotionGraph graph, List<Slot> slots) {
    List<Definition> numbered = new ArrayList<>();
    for (Slot slot : slots) {
      for (Definition.Phi phi : slot.phis) {
        number(phi, numbered);
        for (Definition operand : phi.operands) {
          number(operand, numbered);
        }
      }
    }
    Dominators tree = new Dominators(successors(numbered));
    for (int number : tree.preOrder()) {
      if (tree.parent(number) > 0 && numbered.get(number - 1) instanceof Definition.Phi phi) {
        Definition same = numbered.get(tree.parent(number) - 1).standIn;
        if (isAvailable(same, phi.node, graph)) {
          phi.standIn = same;
        }
      }
    }
  }

  private static void number(Definition definition, List<Definition> numbered) {
    if (definition.number == 0) {
      numbered.add(definition);
      definition.number = numbered.size();
    }
  }

  /** Node 0 leads to each definition that is not a phi. */
  private static int[][] successors(List<Definition> numbered) {
    int[] counts = new int[numbered.size() + 1];
    forEachFlow(numbered, (from, to) -> counts[from]++);
    int[][] successors = new int[counts.length][];
    Arrays.setAll(successors, from -> new int[counts[from]]);
    forEachFlow(numbered, (from, to) -> successors[from][--counts[from]] = to);
    return successors;
  }

  private interface FlowVisitor {
    void visit(int from, int to);
  }

  private static void forEachFlow(List<Definition> numbered, FlowVisitor visitor) {
    for (Definition definition : numbered) {
      if (definition instanceof Definition.Phi phi) {
        for (Node.Inflow inflow : phi.node.inflows) {
          if (inflow.canHappen()) {
            visitor.visit(phi.operands[inflow.index()].number, phi.number);
          }
        }
      } else {
        visitor.visit(0, definition.number);
      }
    }
  }

  private static boolean isAvailable(Definition definition, Node node, PromotionGraph graph) {
    if (definition instanceof Definition.Phi phi) {
      return !phi.node.equals(node) && graph.dominates(phi.node, node);
    }
    return graph.isAvailable(
        definition instanceof Definition.Unset unset
            ? unset.slot.address
            : requireNonNull(definition.value),
        node);
  }

  /** Marks the definitions that are still used once the loads and stores are gone. */
  static void markLive(List<Slot> slots) {
    Set<Value> addresses = new HashSet<>();
    slots.forEach(slot -> addresses.add(slot.address));
    Deque<Definition> pending = new ArrayDeque<>();
    for (Slot slot : slots) {
      slot.forEachAccess(
          access -> {
            if (access.kind == Access.Kind.LOAD && isUsed(access.loaded(), addresses)) {
              pending.push(access.source);
            }
          });
    }
    while (!pending.isEmpty()) {
      Definition next = pending.pop().standIn;
      if (!next.isLive && next instanceof Definition.Phi phi) {
        Collections.addAll(pending, phi.operands);
      }
      next.isLive = true;
    }
  }

  private static boolean isUsed(Value loaded, Set<Value> promoted) {
    for (Use use = loaded.getFirstUse(); use != null; use = use.getNextUse()) {
      VariableSlot.Store copy = use.getOwner().as(VariableSlot.Store.class).orElse(null);
      if (copy == null || !promoted.contains(copy.accessed())) {
        return true;
      }
    }
    return false;
  }
}
