package dev.irdl.passes.internal.greedy;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.flow.EdgeOperands;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Erases the block arguments on which nothing that matters depends, with the ops that depend on
 * them. Such a value can have uses, as a counter does that only feeds its own next value.
 *
 * <p>It follows each argument forwards until a use that cannot be removed, and then carries the
 * need for it back. So it looks at no op that is independent of the arguments.
 */
final class DeadArguments {
  /** A value or an op that is dead unless something needs it. */
  private static final class Node {
    final List<Node> inputs = new ArrayList<>();
    boolean needed;
  }

  private static final int FEW_STEPS = 4;

  private final Region region;
  private final Effects.Cache effects = new Effects.Cache();
  private final Map<Value, Node> values = new LinkedHashMap<>();
  private final Map<Operation, Node> ops = new LinkedHashMap<>();
  private final Map<Value, List<Value>> destinations = new HashMap<>();
  private final Deque<Value> unexplored = new ArrayDeque<>();
  private final Deque<Node> newlyNeeded = new ArrayDeque<>();

  private DeadArguments(Region region) {
    this.region = region;
  }

  /** Erases the dead arguments of a region's blocks, and returns whether there were any. */
  static boolean eraseAll(Region region, Rewriter rewriter) {
    return !areAllPlainlyNeeded(region) && analyseAndErase(region, rewriter);
  }

  /** Most arguments lead to a return or an effect in a few steps, which spares the analysis. */
  private static boolean areAllPlainlyNeeded(Region region) {
    for (Block block = region.getEntry().getNext(); block != null; block = block.getNext()) {
      int needed = 0;
      while (needed < block.getArgumentCount() && isPlainlyNeeded(block.getArgument(needed))) {
        needed++;
      }
      if (needed < block.getArgumentCount() && !hasFixedArguments(block)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether some branch to a block does not say which operands it passes. */
  private static boolean hasFixedArguments(Block block) {
    for (Edge edge : block.getIncomingEdges()) {
      if (edge.getOperands().orElse(List.of()).size() != block.getArgumentCount()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPlainlyNeeded(Value argument) {
    Value value = argument;
    for (int step = 0; step < FEW_STEPS && value.hasUses(); step++) {
      Operation user = requireNonNull(value.getFirstUse()).getOwner();
      if (user.getRegionCount() > 0 || user.getSuccessorCount() > 0) {
        return false;
      }
      if (!Effects.isRemovable(user)) {
        return true;
      }
      if (user.getResultCount() == 0) {
        return false;
      }
      value = user.getResult(0);
    }
    return false;
  }

  private static boolean analyseAndErase(Region region, Rewriter rewriter) {
    DeadArguments analysis = new DeadArguments(region);
    for (Block block = region.getEntry().getNext(); block != null; block = block.getNext()) {
      if (block.getArgumentCount() > 0) {
        analysis.addArguments(block);
      }
    }
    while (!analysis.unexplored.isEmpty()) {
      analysis.explore(analysis.unexplored.pop());
    }
    while (!analysis.newlyNeeded.isEmpty()) {
      for (Node input : analysis.newlyNeeded.pop().inputs) {
        analysis.need(input);
      }
    }
    return analysis.erase(rewriter);
  }

  private void addArguments(Block block) {
    boolean fixed = hasFixedArguments(block);
    for (Edge edge : block.getIncomingEdges()) {
      List<Value> passed = edge.getOperands().orElse(List.of());
      for (int i = 0; !fixed && i < passed.size(); i++) {
        destinations
            .computeIfAbsent(passed.get(i), unused -> new ArrayList<>())
            .add(block.getArgument(i));
      }
    }
    for (Value argument : block.getArguments()) {
      Node node = nodeOf(argument);
      if (fixed) {
        need(node);
      }
    }
  }

  private Node nodeOf(Value value) {
    Node node = values.get(value);
    if (node == null) {
      node = new Node();
      values.put(value, node);
      unexplored.push(value);
    }
    return node;
  }

  private void need(Node node) {
    if (!node.needed) {
      node.needed = true;
      newlyNeeded.push(node);
    }
  }

  private void explore(Value value) {
    Node node = nodeOf(value);
    List<Value> arguments = destinations.getOrDefault(value, List.of());
    List<Operation> removable = new ArrayList<>();
    List<Operation> users = value.getUsers();
    for (Operation user : users) {
      if (ops.containsKey(user) || effects.isRemovable(user)) {
        removable.add(user);
      }
    }
    if (node.needed || removable.size() + arguments.size() < users.size()) {
      need(node);
      return;
    }
    for (Value argument : arguments) {
      nodeOf(argument).inputs.add(node);
    }
    for (Operation user : removable) {
      nodeOf(user).inputs.add(node);
    }
  }

  private Node nodeOf(Operation op) {
    Node node = ops.get(op);
    if (node == null) {
      node = new Node();
      ops.put(op, node);
      for (Value result : op.getResults()) {
        nodeOf(result).inputs.add(node);
      }
    }
    return node;
  }

  private boolean isDead(Value value) {
    return !requireNonNull(values.get(value)).needed;
  }

  private boolean erase(Rewriter rewriter) {
    List<Block> shrinking = new ArrayList<>();
    Set<Operation> branches = new LinkedHashSet<>();
    for (Block block = region.getEntry().getNext(); block != null; block = block.getNext()) {
      if (block.getArguments().stream().anyMatch(this::isDead)) {
        shrinking.add(block);
        for (Edge edge : block.getIncomingEdges()) {
          branches.add(edge.getOwner());
        }
      }
    }
    for (Operation branch : branches) {
      rewriter.modify(branch, () -> EdgeOperands.stopPassing(branch, this::isDead));
    }
    List<Operation> deadOps = new ArrayList<>();
    for (Map.Entry<Operation, Node> entry : ops.entrySet()) {
      Operation op = entry.getKey();
      if (!entry.getValue().needed) {
        deadOps.add(op);
        rewriter.modify(op, () -> op.replaceOperands(List.of()));
      }
    }
    for (Operation op : deadOps) {
      if (!op.isErased()) {
        rewriter.erase(op);
      }
    }
    shrinking.forEach(block -> block.eraseArgumentsIf(this::isDead));
    return !shrinking.isEmpty() || !deadOps.isEmpty();
  }
}
