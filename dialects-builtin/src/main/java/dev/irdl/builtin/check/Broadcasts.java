package dev.irdl.builtin.check;

import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * The shapes of the op's ranked operands broadcast to one, as in NumPy, and its results have that
 * shape as far as their sizes are known.
 */
public final class Broadcasts implements Trait {
  /** Creates the trait. */
  public Broadcasts() {}

  @Override
  public void verify(Operation op, Verification check) {
    List<Type> all = new ArrayList<>(op.getOperandTypes());
    all.addAll(op.getResultTypes());
    check.require(
        all.stream().noneMatch(TensorType.class::isInstance)
            || all.stream().noneMatch(VectorType.class::isInstance),
        "cannot broadcast vectors with tensors");
    List<ShapedType> operands = Compatible.Rule.ranked(op.getOperandTypes());
    if (operands.isEmpty()) {
      return;
    }
    int rank = operands.stream().mapToInt(ShapedType::rank).max().orElseThrow();
    for (int fromEnd = 1; fromEnd <= rank; fromEnd++) {
      long size = 1;
      for (ShapedType operand : operands) {
        long other = sizeOf(operand, fromEnd);
        check.require(
            !isFixed(size) || !isFixed(other) || size == other, "cannot broadcast %s", operands);
        size = isFixed(size) || other == 1 ? size : other;
      }
      for (ShapedType result : Compatible.Rule.ranked(op.getResultTypes())) {
        long stated = sizeOf(result, fromEnd);
        check.require(
            result.rank() >= rank
                && (stated == size || stated == ShapedType.DYNAMIC || size == ShapedType.DYNAMIC),
            "has the result %s, which is not what %s broadcast to",
            result,
            operands);
      }
    }
  }

  private static long sizeOf(ShapedType type, int fromEnd) {
    return fromEnd > type.rank() ? 1 : type.dimSize(type.rank() - fromEnd);
  }

  /** Returns whether a size is known, and cannot stretch. */
  private static boolean isFixed(long size) {
    return size != 1 && size != ShapedType.DYNAMIC;
  }
}
