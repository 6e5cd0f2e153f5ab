package dev.irdl.builtin.check;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.util.List;
import java.util.stream.Stream;

/**
 * The op works on each element by itself: if an operand is a vector or a tensor, then all such
 * operands and all results are of one kind and of compatible shapes. Other operands are scalars.
 */
public final class ElementwiseShapes implements Trait {
  /** Creates the trait. */
  public ElementwiseShapes() {}

  @Override
  public void verify(Operation op, Verification check) {
    List<Type> operands = containers(op.getOperandTypes());
    List<Type> results = containers(op.getResultTypes());
    if (operands.isEmpty()) {
      check.require(results.isEmpty(), "has scalar operands, so its results must be scalars");
      return;
    }
    check.require(
        !results.isEmpty() && results.size() == op.getResultCount(),
        "has a vector or a tensor as an operand, so each result must be one");
    List<Type> all = Stream.concat(operands.stream(), results.stream()).toList();
    check.require(
        all.stream().map(Type::getDefinition).distinct().count() == 1
            && Compatible.Rule.haveCompatibleShapes(all),
        "works element by element, so %s must be of one kind and shape",
        all);
  }

  private static List<Type> containers(List<Type> types) {
    return types.stream().filter(t -> t instanceof VectorType || t instanceof TensorType).toList();
  }
}
