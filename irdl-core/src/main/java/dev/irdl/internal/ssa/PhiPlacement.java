package dev.irdl.internal.ssa;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts phis on the iterated dominance frontier of a slot's stores (Cytron and others, 1991).
 *
 * <p>That alone is quadratic when each loop of a deep nest has a variable of its own, and so is a
 * liveness analysis to prune it. But a slot can be live at a node only if the node is dominated by
 * the nearest store above some load. So the search stops at the depth of the highest such store.
 */
final class PhiPlacement {
  /** A store, or the creation of the slot, with the nearest one that dominates it. */
  private static final class Write {
    final Node node;
    final @Nullable Write above;

    /** The depth of the highest write, from this one up, that is the nearest above a load. */
    int floor = Integer.MAX_VALUE;

    Write(Node node, @Nullable Write above) {
      this.node = node;
      this.above = above;
    }
  }

  private final PromotionGraph graph;
  private int visit;

  PhiPlacement(PromotionGraph graph) {
    this.graph = graph;
  }

  /** Places a slot's phis, but none at or above a depth. */
  void place(Slot slot, int leastFloor) {
    visit++;
    IntConsumer addPhi = number -> addPhi(slot, graph.node(number));
    for (Write write : writesOf(slot)) {
      if (write.above != null) {
        write.floor = Math.min(write.floor, write.above.floor);
      }
      int floor = Math.max(write.floor, leastFloor);
      int done = slot.phis.size();
      graph.frontiers.visit(write.node.number, floor, visit, addPhi);
      for (; done < slot.phis.size(); done++) {
        graph.frontiers.visit(slot.phis.get(done).node.number, floor, visit, addPhi);
      }
    }
  }

  private List<Write> writesOf(Slot slot) {
    List<Write> writes = new ArrayList<>();
    Write nearest = null;
    for (Access access : slot.accesses) {
      while (nearest != null && !graph.dominates(nearest.node, access.node)) {
        nearest = nearest.above;
      }
      if (access.kind != Access.Kind.LOAD) {
        nearest = new Write(access.node, nearest);
        writes.add(nearest);
      } else if (nearest != null && !nearest.node.equals(access.node)) {
        nearest.floor = graph.depth(nearest.node);
      }
    }
    return writes;
  }

  private static void addPhi(Slot slot, Node node) {
    if (node.phis.isEmpty() || !node.phis.get(node.phis.size() - 1).slot.equals(slot)) {
      Definition.Phi phi = new Definition.Phi(slot, node);
      node.phis.add(phi);
      slot.phis.add(phi);
    }
  }
}
