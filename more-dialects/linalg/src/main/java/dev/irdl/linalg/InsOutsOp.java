package dev.irdl.linalg;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.Operands;
import java.util.List;

/** A structured op that takes any number of inputs and outputs, as far as its maps allow. */
public abstract class InsOutsOp extends StructuredOp {
  /** The arrays and scalars that are read. */
  @Override
  @Operand
  public abstract List<Value> inputs();

  /** The arrays that are updated. */
  @Override
  @Operand
  public abstract List<Value> outputs();

  @Infer("results")
  static List<Type> resultTypes(List<Type> outputs) {
    return Operands.resultsFor(outputs);
  }

  @Infer("body")
  static List<Type> bodyTypes(List<Type> inputs, List<Type> outputs) {
    return Operands.elementsOf(inputs, outputs);
  }
}
