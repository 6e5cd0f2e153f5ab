package dev.irdl.index;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes the constants of this dialect: indices and truth values. */
final class IndexConstants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    if (!(value instanceof IntegerAttr number && number.type().equals(type))) {
      return Optional.empty();
    }
    if (type.equals(Types.I1)) {
      return Optional.of(IndexOps.boolConstantBuilder(!number.isZero()).build());
    }
    return type instanceof IndexType
        ? Optional.of(IndexOps.constantBuilder(number.longValue()).build())
        : Optional.empty();
  }
}
