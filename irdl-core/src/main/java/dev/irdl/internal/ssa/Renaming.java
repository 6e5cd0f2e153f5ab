package dev.irdl.internal.ssa;

import dev.irdl.ir.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what each load and each operand of a phi reads, in one walk of the dominator tree. */
final class Renaming {
  /** What a slot holds in the nodes that one dominates, and what it held before. */
  record Binding(Node node, Definition definition, @Nullable Binding outer) {}

  private final PromotionGraph graph;

  /** A loaded value stands for what is read, so that a copy between slots is seen through. */
  private final Map<Value, Definition> definitions = new HashMap<>();

  private Renaming(PromotionGraph graph) {
    this.graph = graph;
  }

  static void run(PromotionGraph graph) {
    graph.preOrder.forEach(new Renaming(graph)::visit);
  }

  private void visit(Node node) {
    for (Definition.Phi phi : node.phis) {
      bind(phi.slot, node, phi);
    }
    for (Access access : node.accesses) {
      Slot slot = access.slot;
      if (slot.refusal != null) {
        continue;
      }
      switch (access.kind) {
        case CREATE -> bind(slot, node, slot.unset);
        case STORE ->
            bind(slot, node, definitions.computeIfAbsent(access.stored(), Definition.Stored::new));
        case LOAD -> {
          access.source = held(slot, node);
          definitions.put(access.loaded(), access.source);
        }
      }
    }
    for (Node.Inflow outflow : node.outflows) {
      for (Definition.Phi phi : outflow.to().phis) {
        phi.operands[outflow.index()] = held(phi.slot, node);
      }
    }
  }

  private void bind(Slot slot, Node node, Definition definition) {
    slot.binding = new Binding(node, definition, slot.binding);
  }

  private Definition held(Slot slot, Node node) {
    while (slot.binding != null && !graph.dominates(slot.binding.node(), node)) {
      slot.binding = slot.binding.outer();
    }
    return slot.binding == null ? slot.unset : slot.binding.definition();
  }
}
