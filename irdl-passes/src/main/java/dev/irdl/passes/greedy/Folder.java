package dev.irdl.passes.greedy;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.ConstantLike;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out what an op's fold and its traits say. */
final class Folder {
  private Folder() {}

  /** Puts the constant operands of a commutative op last, and returns whether any moved. */
  static boolean moveConstantsLast(Operation op, Rewriter rewriter) {
    if (op.getOperandCount() < 2 || !op.hasTrait(Commutative.class) || !hasEarlyConstant(op)) {
      return false;
    }
    List<Value> ordered = new ArrayList<>();
    List<Value> constants = new ArrayList<>();
    for (Value operand : op.getOperands()) {
      (isConstant(operand) ? constants : ordered).add(operand);
    }
    ordered.addAll(constants);
    rewriter.modify(op, () -> op.replaceOperands(ordered));
    return true;
  }

  private static boolean hasEarlyConstant(Operation op) {
    for (int i = 1; i < op.getOperandCount(); i++) {
      if (isConstant(op.getOperand(i - 1)) && !isConstant(op.getOperand(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isConstant(Value value) {
    return value.getDefiningOp() instanceof ConstantLike;
  }

  /** Replaces an op with what it folds to, and returns whether it did. */
  static boolean fold(Operation op, Rewriter rewriter) {
    if (!(op instanceof Foldable foldable) || op instanceof ConstantLike) {
      return false;
    }
    List<Fold.Replacement> replacements = foldable.fold().replacements();
    if (replacements.isEmpty()) {
      return false;
    }
    if (replacements.size() != op.getResultCount()) {
      throw op.error(
          "has "
              + op.getResultCount()
              + " results, but folds to "
              + replacements.size()
              + " values");
    }
    List<Value> values = new ArrayList<>(replacements.size());
    rewriter.startAt(op);
    for (int i = 0; i < replacements.size(); i++) {
      Type type = op.getResult(i).getType();
      Value value = valueOf(replacements.get(i), type, op, rewriter);
      if (value == null) {

        discardConstants(replacements, values, rewriter);
        return false;
      }
      if (!value.getType().equals(type)) {
        throw op.error(
            "has a result of type " + type + ", but folds to a value of type " + value.getType());
      }
      values.add(value);
    }
    rewriter.replace(op, values);
    return true;
  }

  private static @Nullable Value valueOf(
      Fold.Replacement replacement, Type type, Operation op, Rewriter rewriter) {
    if (replacement instanceof Fold.Existing existing) {
      // In a graph or an unreachable block, an op can be its own operand and so fold to itself.
      return op.equals(existing.value().getDefiningOp()) ? null : existing.value();
    }
    ConstantMaterializer materializer =
        op.getDefinition().findTrait(ConstantMaterializer.class).orElse(null);
    if (materializer == null) {
      throw op.error("folds to a constant, but has no ConstantMaterializer among its traits");
    }
    Operation constant =
        materializer.materialize(((Fold.Constant) replacement).value(), type).orElse(null);
    if (constant == null) {
      return null;
    }
    constant.setLocationFrom(op);
    return rewriter.insert(constant).getResult(0);
  }

  private static void discardConstants(
      List<Fold.Replacement> replacements, List<Value> made, Rewriter rewriter) {
    for (int i = 0; i < made.size(); i++) {
      if (replacements.get(i) instanceof Fold.Constant) {
        rewriter.erase(requireNonNull(made.get(i).getDefiningOp()));
      }
    }
  }
}
