package dev.irdl.func;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes a {@link ConstantOp} for the name of a function. */
final class FunctionConstants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof SymbolRefAttr name && name.isFlat() && type instanceof FunctionType
        ? Optional.of(ConstantOp.of(name, type).build())
        : Optional.empty();
  }
}
