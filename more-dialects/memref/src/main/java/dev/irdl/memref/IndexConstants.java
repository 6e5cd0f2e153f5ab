package dev.irdl.memref;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes the constants that folds yield with arith, as this dialect has no op for them. */
final class IndexConstants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof IntegerAttr number && number.type().equals(type)
        ? Optional.of(Arith.constantBuilder(number).build())
        : Optional.empty();
  }
}
