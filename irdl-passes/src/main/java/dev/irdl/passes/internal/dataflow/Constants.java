package dev.irdl.passes.internal.dataflow;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.ForwardAnalysis;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The analysis behind {@code sccp}, whose transfer function is each op's fold. A fact is a detached
 * constant op, or nothing for a value that may vary.
 *
 * <p>A fold reads constants from the ops that define its operands. What the solver assumes of an
 * operand may yet prove false, so the fold runs on a short-lived copy of the op, which uses those
 * detached ops. Whatever else it learns by looking at the IR is true in any case, and if it changes
 * its op, that is only the copy.
 */
public final class Constants implements ForwardAnalysis<Optional<Operation>> {
  private record Key(OpDefinition definition, Attribute value, Type type) {}

  /** By the kind of op that holds the constant, or that has folded to it. */
  private final Map<Key, Optional<Operation>> known = new HashMap<>();

  /** Replaces each value within an op that is the same constant whenever it is computed. */
  public static void propagate(Operation root) {
    ForwardSolver<Optional<Operation>> facts =
        ForwardSolver.solve(FlowGraph.of(root), new Constants());
    new ConstantReplacement<>(facts, (value, fact) -> fact.map(Operation::clone))
        .replaceAll(root, unused -> {});
  }

  @Override
  public Optional<Operation> top() {
    return Optional.empty();
  }

  @Override
  public Optional<Operation> join(Optional<Operation> a, Optional<Operation> b) {
    return a.map(Constants::valueOf).equals(b.map(Constants::valueOf)) ? a : top();
  }

  @Override
  public Optional<Attribute> constantOf(Optional<Operation> fact, Type type) {
    return fact.map(Constants::valueOf);
  }

  private static Attribute valueOf(Operation constant) {
    return requireNonNull(ConstantLike.valueOf(constant.getResult(0)));
  }

  @Override
  public void transfer(Operation op, Transfer<Optional<Operation>> facts) {
    if (op.getRegionCount() > 0 || op.getSuccessorCount() > 0) {
      return;
    }
    if (ConstantLike.valueOf(op.getResult(0)) != null) {
      facts.set(op.getResult(0), factOf(op.getResult(0)));
    } else if (op.as(Foldable.class).isPresent()) {
      List<Fold.Replacement> replacements = fold(op, facts).replacements();
      // The canonicalizer reports a fold with the wrong number or types of results.
      for (int i = 0; replacements.size() == op.getResultCount() && i < replacements.size(); i++) {
        facts.set(op.getResult(i), factOf(replacements.get(i), op, op.getResult(i).getType()));
      }
    }
  }

  private static Fold fold(Operation op, Transfer<Optional<Operation>> facts) {
    List<Value> assumed = null;
    for (int i = 0; i < op.getOperandCount(); i++) {
      Value operand = op.getOperand(i);
      Operation constant = facts.get(operand).orElse(null);
      if (constant != null && ConstantLike.valueOf(operand) == null) {
        assumed = assumed != null ? assumed : new ArrayList<>(op.getOperands());
        assumed.set(i, constant.getResult(0));
      }
    }
    if (assumed == null) {
      return op.as(Foldable.class).orElseThrow().fold();
    }
    Operation copy = OperationState.like(op).operands(assumed).create();
    // A fold may look at the ops around its own.
    copy.insertBefore(op);
    try {
      return copy.as(Foldable.class).orElseThrow().fold();
    } finally {
      copy.erase();
    }
  }

  private Optional<Operation> factOf(Fold.Replacement replacement, Operation op, Type type) {
    if (replacement instanceof Fold.Existing existing) {
      // The copy's own result is gone.
      Value value = existing.value();
      return !value.isErased() && value.getType().equals(type) ? factOf(value) : top();
    }
    return known.computeIfAbsent(
        new Key(op.getDefinition(), ((Fold.Constant) replacement).value(), type),
        key ->
            key.definition()
                .findTrait(ConstantMaterializer.class)
                .flatMap(materializer -> materializer.materialize(key.value(), type))
                .filter(constant -> constant.getResult(0).getType().equals(type)));
  }

  private Optional<Operation> factOf(Value value) {
    Attribute constant = ConstantLike.valueOf(value);
    if (constant == null) {
      return top();
    }
    Operation op = requireNonNull(value.getDefiningOp());
    return known.computeIfAbsent(
        new Key(op.getDefinition(), constant, value.getType()), unused -> Optional.of(op.clone()));
  }
}
