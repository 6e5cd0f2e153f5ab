package dev.irdl.passes.internal.greedy;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The rewrite that replaces an op with what it folds to. */
final class Folder implements BiPredicate<Operation, Rewriter> {
  @Override
  public boolean test(Operation op, Rewriter rewriter) {
    Fold fold = op.as(Foldable.class).orElseThrow().fold();
    return !fold.isNone() && replace(op, fold.replacements(), rewriter);
  }

  private static boolean replace(
      Operation op, List<Fold.Replacement> replacements, Rewriter rewriter) {
    if (replacements.size() != op.getResultCount()) {
      throw op.error(
          "has "
              + op.getResultCount()
              + " results, but folds to "
              + replacements.size()
              + " values");
    }
    List<Value> values = new ArrayList<>(replacements.size());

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
