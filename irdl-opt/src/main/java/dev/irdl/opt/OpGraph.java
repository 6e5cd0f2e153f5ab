package dev.irdl.opt;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The IR in Graphviz's language. Each op and block argument is a node, and each block a cluster.
 * Solid edges carry data. Dashed ones lead to a block from a branch, or from the op that holds it.
 */
final class OpGraph {
  private static final int LONGEST_LINE = 60;

  private final StringBuilder nodes = new StringBuilder();
  private final StringBuilder edges = new StringBuilder();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final Operation root;

  private OpGraph(Operation root) {
    this.root = root;
  }

  static String of(Operation root) {
    OpGraph graph = new OpGraph(root);
    // Ops and blocks to write, and the text that closes each cluster.
    Deque<Object> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Object next = pending.pop();
      List<?> inner = List.of();
      if (next instanceof Operation op) {
        inner = graph.add(op);
      } else if (next instanceof Block block) {
        pending.push("}\n");
        inner = graph.open(block);
      } else {
        graph.nodes.append(next);
      }
      for (int i = inner.size() - 1; i >= 0; i--) {
        pending.push(inner.get(i));
      }
    }
    return "digraph G {\nnode [shape=box];\n" + graph.nodes + graph.edges + "}\n";
  }

  private List<Block> add(Operation op) {
    List<String> lines = new ArrayList<>(List.of(op.getName()));
    for (Attribute constants : List.of(op.getProperties(), op.getAttributes())) {
      if (constants instanceof DictionaryAttr entries) {
        for (int i = 0; i < entries.names().size(); i++) {
          lines.add(entries.names().get(i).value() + " = " + entries.values().get(i));
        }
      } else {
        lines.add(constants.toString());
      }
    }
    for (Type type : op.getResultTypes()) {
      lines.add("-> " + type);
    }
    node(op, "", lines);
    for (int i = 0; i < op.getOperandCount() && !op.equals(root); i++) {
      Value value = op.getOperand(i);
      Operation source = value.getDefiningOp();
      edge(source != null ? source : value, op, op.getOperandCount() > 1 ? "headlabel=" + i : "");
    }
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      edge(
          op,
          op.getSuccessor(i),
          "style=dashed" + (op.getSuccessorCount() > 1 ? ", label=" + i : ""));
    }
    List<Block> blocks = new ArrayList<>();
    for (Region region : op.getRegions()) {
      blocks.addAll(region.getBlocks());
      if (!region.isEmpty()) {
        edge(op, region.getEntry(), "style=dashed");
      }
    }
    return blocks;
  }

  private List<Operation> open(Block block) {
    nodes.append("subgraph cluster_").append(name(block)).append(" {\n");
    node(
        block,
        "shape=plaintext, ",
        List.of(
            block.isEntry() ? "region " + requireNonNull(block.getRegion()).getIndex() : "block"));
    for (int i = 0; i < block.getArgumentCount(); i++) {
      node(
          block.getArgument(i),
          "shape=ellipse, ",
          List.of("arg" + i + ": " + block.getArgument(i).getType()));
    }
    return block.getOperations();
  }

  private String name(Object node) {
    numbers.putIfAbsent(node, numbers.size());
    return "n" + numbers.get(node);
  }

  private void node(Object node, String style, List<String> lines) {
    nodes
        .append(name(node))
        .append(" [")
        .append(style)
        .append("label=\"")
        .append(lines.stream().map(OpGraph::text).collect(Collectors.joining("\\n")))
        .append("\"];\n");
  }

  private void edge(Object from, Object to, String style) {
    edges
        .append(name(from))
        .append(" -> ")
        .append(name(to))
        .append(" [")
        .append(style)
        .append("];\n");
  }

  /** Graphviz gives a meaning to backslashes and to HTML entities in a label. */
  private static String text(String line) {
    String shown =
        line.codePointCount(0, line.length()) > LONGEST_LINE
            ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "..."
            : line;
    return shown
        .replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;")
        .replaceAll("\\p{Cc}", " ");
  }
}
