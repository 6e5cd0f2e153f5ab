package example.calc.dialect;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.Optional;

/** Makes the op for each constant that a fold yields. */
final class Constants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    return value instanceof ComplexAttr number
        ? Optional.of(CalcOps.constantBuilder(number).build())
        : Optional.empty();
  }
}
