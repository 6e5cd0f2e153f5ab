package dev.irdl.llvm.internal;

import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.VectorType;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.ExtractValueOp;
import dev.irdl.llvm.InsertValueOp;
import dev.irdl.llvm.ShuffleVectorOp;
import dev.irdl.llvm.type.LlvmTypes;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps the ops whose types MLIR checks less than their syntax assumes. */
public final class LlvmLeniency extends Dialect.Leniency {
  @Override
  public boolean keepsUnregistered(Operation op) {
    if (op instanceof ShuffleVectorOp) {
      return op.getOperandCount() == 2 && op.getResultCount() == 1 && missesMask(op);
    }
    return (op instanceof ExtractValueOp || op instanceof InsertValueOp)
        && op.getOperandCount() > 0
        && hasWrappingPosition(op);
  }

  private static boolean missesMask(Operation shuffle) {
    return shuffle.getOperand(0).getType() instanceof VectorType source
        && source.equals(shuffle.getOperand(1).getType())
        && shuffle.getResult(0).getType() instanceof VectorType result
        && LlvmTypes.isVector(result)
        && shuffle.getAttribute("mask").orElse(null) instanceof DenseArrayAttr mask
        && (result.shape().get(0) != mask.size()
            || result.isScalable() != source.isScalable()
            || !result.elementType().equals(source.elementType()));
  }

  /** MLIR looks at only the low 32 bits of each index. */
  private static boolean hasWrappingPosition(Operation op) {
    if (!(op.getAttribute("position").orElse(null) instanceof DenseArrayAttr held)
        || !held.elementType().equals(Types.I64)) {
      return false;
    }
    List<Long> position = IntStream.range(0, held.size()).mapToObj(held::getLong).toList();
    Type aggregate = op.getOperand(0).getType();
    return !exists(aggregate, position)
        && exists(aggregate, position.stream().map(index -> index & 0xFFFFFFFFL).toList());
  }

  private static boolean exists(Type aggregate, List<Long> position) {
    try {
      LlvmTypes.typeAt(aggregate, position);
      return true;
    } catch (InvalidIrException noSuchElement) {
      return false;
    }
  }
}
