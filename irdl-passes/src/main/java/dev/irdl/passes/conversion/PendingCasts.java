package dev.irdl.passes.conversion;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.spi.rewrite.UnrealizedCastChains;
import dev.irdl.verify.Dominance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The placeholder casts that keep every use at its old type while a conversion runs. Most cancel
 * out, so real casts are built only for those that are left at the end.
 */
final class PendingCasts {
  private static final OpDefinition STAND_IN = OpDefinition.unregistered("conversion.pending_cast");

  private final List<Operation> casts = new ArrayList<>();

  static boolean isCast(Operation op) {
    return op.getDefinition().equals(STAND_IN);
  }

  /** Casts values to types, with a placeholder before the anchor unless they have those types. */
  List<Value> cast(List<? extends Value> inputs, List<Type> types, Operation anchor) {
    if (Value.typesOf(inputs).equals(types)) {
      return List.copyOf(inputs);
    }
    Operation source = inputs.size() == 1 ? inputs.get(0).getDefiningOp() : null;
    if (source != null
        && isCast(source)
        && source.getResultCount() == 1
        && source.getOperandTypes().equals(types)) {
      return source.getOperands();
    }
    if (types.isEmpty()) {
      return List.of();
    }
    Operation cast = OperationState.of(STAND_IN).operands(inputs).resultTypes(types).create();
    cast.setLocationFrom(anchor);
    cast.insertBefore(anchor);
    casts.add(cast);
    return cast.getResults();
  }

  /** Tracks a placeholder that a pattern has cloned along with a region. */
  void adopt(Operation cast) {
    casts.add(cast);
  }

  /** Removes or builds each cast, and returns a fault for the first that the builder refuses. */
  Optional<DiagnosticException> resolve(CastBuilder builder) {
    Dominance dominance = new Dominance();
    Rewriter rewriter = new Rewriter();
    DiagnosticException fault = null;
    for (Operation cast :
        UnrealizedCastChains.reconcile(
            casts.stream().filter(op -> !op.isErased()).distinct().toList())) {
      moveBelowInputs(cast, dominance);
      rewriter.startAt(cast);
      List<Value> built =
          builder.cast(rewriter, cast.getOperands(), cast.getResultTypes()).orElse(null);
      if (built != null) {
        rewriter.replace(cast, built);
      } else if (fault == null) {
        fault = refusal(cast);
      }
    }
    return Optional.ofNullable(fault);
  }

  /** A pattern may replace an op with values that it defines after the op, or in a later block. */
  private static void moveBelowInputs(Operation cast, Dominance dominance) {
    for (Value input : cast.getOperands()) {
      if (!dominance.dominates(input, cast)) {
        Operation definition = input.getDefiningOp();
        if (definition != null) {
          cast.moveAfter(definition);
        } else {
          cast.detach();
          requireNonNull(input.getBlock()).prepend(cast);
        }
      }
    }
  }

  private static DiagnosticException refusal(Operation cast) {
    Operation user =
        cast.getResults().stream()
            .flatMap(result -> result.getUsers().stream())
            .findFirst()
            .orElse(cast);
    return user.error(
            "needs "
                + cast.getResultTypes()
                + " where the conversion has "
                + cast.getOperandTypes()
                + ", and there is no cast between them")
        .withNote(cast.getLocation(), "the types meet here");
  }
}
