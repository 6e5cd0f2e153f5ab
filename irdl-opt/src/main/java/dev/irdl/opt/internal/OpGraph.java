package dev.irdl.opt.internal;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.pass.OptionValues;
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
  private final StringBuilder nodes = new StringBuilder();
  private final StringBuilder edges = new StringBuilder();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final Operation root;
  private final OptionValues options;

  private OpGraph(Operation root, OptionValues options) {
    this.root = root;
    this.options = options;
  }

  static String of(Operation root, OptionValues options) {
    OpGraph graph = new OpGraph(root, options);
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
    if (options.get(OpGraphPass.ATTRS)) {
      describe(op.getProperties(), lines);
      describe(op.getAttributes(), lines);
    }
    if (options.get(OpGraphPass.RESULT_TYPES)) {
      op.getResultTypes().forEach(type -> lines.add("-> " + shortened(type)));
    }
    node(op, "", lines);
    boolean drawsData = options.get(OpGraphPass.DATA_FLOW) && !op.equals(root);
    boolean drawsControl = options.get(OpGraphPass.CONTROL_FLOW);
    for (int i = 0; drawsData && i < op.getOperandCount(); i++) {
      Value value = op.getOperand(i);
      Operation source = value.getDefiningOp();
      edge(source != null ? source : value, op, op.getOperandCount() > 1 ? "headlabel=" + i : "");
    }
    for (int i = 0; drawsControl && i < op.getSuccessorCount(); i++) {
      edge(
          op,
          op.getSuccessor(i),
          "style=dashed" + (op.getSuccessorCount() > 1 ? ", label=" + i : ""));
    }
    List<Block> blocks = new ArrayList<>();
    for (Region region : op.getRegions()) {
      blocks.addAll(region.getBlocks());
      if (drawsControl && !region.isEmpty()) {
        edge(op, region.getEntry(), "style=dashed");
      }
    }
    return blocks;
  }

  private void describe(Attribute constants, List<String> lines) {
    if (constants instanceof DictionaryAttr entries) {
      for (int i = 0; i < entries.names().size(); i++) {
        lines.add(entries.names().get(i).value() + " = " + shortened(entries.values().get(i)));
      }
    } else {
      lines.add(shortened(constants));
    }
  }

  private String shortened(Attribute attribute) {
    String text = attribute.toString();
    int most = options.get(OpGraphPass.MAX_LABEL_LEN);
    return text.codePointCount(0, text.length()) > most
        ? text.substring(0, text.offsetByCodePoints(0, most)) + "..."
        : text;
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
          List.of("arg" + i + ": " + shortened(block.getArgument(i).getType())));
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
    return line.replace("\\", "\\\\")
        .replace("\"", "\\\"")
        .replace("&", "&amp;")
        .replaceAll("\\p{Cc}", " ");
  }
}
