package dev.irdl.math;

import dev.irdl.attribute.Type;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.ub.Ub;
import java.util.Collections;
import java.util.List;

/** Makes ops only to ask them what they mean. */
final class Ops {
  private Ops() {}

  static <O> O named(String name, Class<O> kind, Type type, int operands) {
    List<Value> arguments = Collections.nCopies(operands, Ub.poisonBuilder(type).build().result());
    OpDefinition definition = MathOps.dialect().findOp(name).orElseThrow();
    return kind.cast(
        OperationState.of(definition).operands(arguments).resultTypes(List.of(type)).create());
  }
}
