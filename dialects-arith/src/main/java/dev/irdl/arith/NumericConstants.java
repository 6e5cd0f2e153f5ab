package dev.irdl.arith;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes a {@link ConstantOp} for a number, or for elements. */
final class NumericConstants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof TypedAttr typed
            && typed.type().equals(type)
            && ConstantOp.canHold(typed)
        ? Optional.of(Arith.constantBuilder(typed).build())
        : Optional.empty();
  }
}
