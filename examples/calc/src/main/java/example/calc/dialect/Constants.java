package example.calc.dialect;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes the op for each constant that a fold yields. */
final class Constants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof IntegerAttr number
        ? Optional.of(Arith.constantBuilder(number).build())
        : Optional.empty();
  }
}
