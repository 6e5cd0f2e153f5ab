package dev.irdl.arith;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.List;
import java.util.Optional;

/**
 * Makes an {@code arith.constant} for a number or for elements, and lets {@link Poison} make its
 * own op. A dialect that has no constant op of its own lists this among its traits, and {@code
 * Arith} in its {@code dependsOn}.
 */
public final class ArithConstantMaterializer implements ConstantMaterializer {
  /** Creates the trait. */
  public ArithConstantMaterializer() {}

  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    if (value instanceof Poison poison) {
      return Optional.of(poison.materialize(type));
    }
    if (!(value instanceof TypedAttr typed
        && typed.type().equals(type)
        && ConstantOp.canHold(typed))) {
      return Optional.empty();
    }
    // Folding makes very many constants, and their type needs no builder to infer it.
    Operation constant = OperationState.of(Loaded.CONSTANT).resultTypes(List.of(type)).create();
    constant.setAttribute("value", value);
    return Optional.of(constant);
  }

  /** Loads the definition on first use, since making that definition makes this trait. */
  private static final class Loaded {
    static final OpDefinition CONSTANT = Arith.dialect().findOp("constant").orElseThrow();
  }
}
