package dev.irdl.ub;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes the op for poison. */
final class PoisonMaterializer implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof Poison poison
        ? Optional.of(poison.materialize(type))
        : Optional.empty();
  }
}
