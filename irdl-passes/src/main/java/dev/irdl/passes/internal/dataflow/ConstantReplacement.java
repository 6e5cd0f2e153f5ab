package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.flow.Cell;
import dev.irdl.passes.internal.flow.Node;
import dev.irdl.passes.internal.flow.Vertex;
import dev.irdl.passes.internal.greedy.ConstantPool;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Replaces the values that an analysis has found to be constant, and erases what that frees. */
final class ConstantReplacement<T> {
  private final ForwardSolver<T> facts;
  private final BiFunction<Value, T, Optional<Operation>> materializer;
  private final Effects.Cache effects = new Effects.Cache();

  /** Takes a function that makes a detached constant for a value with a fact, if there is one. */
  ConstantReplacement(
      ForwardSolver<T> facts, BiFunction<Value, T, Optional<Operation>> materializer) {
    this.facts = facts;
    this.materializer = materializer;
  }

  /** Goes through the ops that may run, and hands each that is left to a last step. */
  void replaceAll(Operation root, Consumer<Operation> simplifier) {
    ConstantPool pool = new ConstantPool(root);
    List<Operation> constants = new ArrayList<>();
    for (Vertex vertex : facts.graph.vertices) {
      if (!(vertex instanceof Node node)
          || node.block == null
          || node.block.isErased()
          || !facts.isReached(node)) {
        continue;
      }
      Operation op = node.op;
      if (op == null) {
        replaceArguments(node, node.block, constants);
      } else if (!op.isErased()) {
        replaceResults(node, op, constants, simplifier);
      }
    }
    for (Operation constant : constants) {
      if (!constant.isErased()) {
        pool.add(constant);
      }
    }
  }

  private void replaceResults(
      Node node, Operation op, List<Operation> constants, Consumer<Operation> simplifier) {
    List<Cell> results = node.isPlainOp() ? node.defines : Arrays.asList(node.end.receives);
    if (op.getResultCount() == 1 && ConstantLike.valueOf(op.getResult(0)) != null) {
      constants.add(op);
    } else if (replace(results, op, constants) && effects.isDead(op)) {
      op.erase();
    } else {
      simplifier.accept(op);
    }
  }

  private void replaceArguments(Node join, Block block, List<Operation> constants) {
    Operation first = block.getFirst();
    if (first != null && join.isBlockStart) {
      replace(Arrays.asList(join.receives), first, constants);
    }
  }

  /** Returns whether any of the values is constant. */
  private boolean replace(List<Cell> cells, Operation anchor, List<Operation> constants) {
    boolean found = false;
    for (int i = 0; i < cells.size(); i++) {
      Value value = requireNonNull(cells.get(i).value);
      T fact = facts.factOf(cells.get(i));
      Operation constant = fact == null ? null : materializer.apply(value, fact).orElse(null);
      found |= constant != null;
      if (constant != null && value.hasUses()) {
        constant.setLocation(value.getLocation());
        constant.insertBefore(anchor);
        value.replaceAllUsesWith(constant.getResult(0));
        constants.add(constant);
      }
    }
    return found;
  }
}
