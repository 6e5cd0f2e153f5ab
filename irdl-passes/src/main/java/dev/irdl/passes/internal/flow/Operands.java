package dev.irdl.passes.internal.flow;

import dev.irdl.ir.Operation;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Tells the operands that each op reads from those that it only passes on. */
final class Operands {
  private Operands() {}

  static void connectAll(FlowGraph graph) {
    // The root's own operands lie outside the graph, and cells that are added now have no op.
    for (int i = 1, count = graph.vertices.size(); i < count; i++) {
      if (graph.vertices.get(i) instanceof Node node
          && node.op != null
          && node.op.getOperandCount() > 0) {
        connect(graph, node, node.op);
      }
    }
  }

  private static void connect(FlowGraph graph, Node node, Operation op) {
    List<Link> passed = node.outgoing.isEmpty() ? List.of() : onlyPassed(node);
    for (int i = 0; i < passed.size(); i++) {
      passed.get(i).from().timesPassed++;
    }
    Cell[] reads = new Cell[op.getOperandCount()];
    int count = 0;
    for (int i = 0; i < reads.length; i++) {
      Cell operand = graph.usedBy(node, op.getOperand(i));
      if (operand.timesPassed > 0) {
        operand.timesPassed--;
      } else {
        reads[count++] = operand;
        operand.readers = Vertex.added(operand.readers, node);
      }
    }
    for (int i = 0; i < passed.size(); i++) {
      passed.get(i).from().timesPassed = 0;
    }
    node.reads = count == reads.length ? reads : Arrays.copyOf(reads, count);
  }

  private static List<Link> onlyPassed(Node node) {
    List<Link> passed = new ArrayList<>();
    if (node.chooser == null) {
      node.outgoing.forEach(way -> passed.addAll(way.links));
    } else if (node.chooser.op.as(RegionBranch.Carrying.class).isPresent()) {
      // Its ways share one list. An op whose lists are fixed may also look at what it passes.
      node.outgoing.stream()
          .max(Comparator.comparingInt(way -> way.links.size()))
          .ifPresent(way -> passed.addAll(way.links));
    }
    return passed;
  }
}
