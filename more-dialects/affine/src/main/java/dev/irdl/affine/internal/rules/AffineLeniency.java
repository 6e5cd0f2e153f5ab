package dev.irdl.affine.internal.rules;

import dev.irdl.affine.DmaWaitOp;
import dev.irdl.affine.ForOp;
import dev.irdl.affine.ParallelOp;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;

/**
 * Keeps the ops that MLIR accepts though they lack an operand, or count in another type than index.
 */
public final class AffineLeniency extends Dialect.Leniency {
  @Override
  public boolean keepsUnregistered(Operation op) {
    if (op instanceof ForOp) {
      return inputsOf(op, "lowerBoundMap") > operandsIn(op, 0)
          || inputsOf(op, "upperBoundMap") > operandsIn(op, 1);
    }
    if (op instanceof ParallelOp) {
      return inputsOf(op, "lowerBoundsMap") + inputsOf(op, "upperBoundsMap") > op.getOperandCount()
          || op.getRegions().stream()
              .flatMap(region -> region.getBlocks().stream())
              .flatMap(block -> block.getArguments().stream())
              .anyMatch(index -> !index.getType().equals(Types.INDEX));
    }
    return op instanceof DmaWaitOp && op.getOperandCount() == 1 + inputsOf(op, "tag_map");
  }

  private static int inputsOf(Operation op, String name) {
    return op.getAttribute(name).orElse(null) instanceof AffineMapAttr held
        ? held.map().dimCount() + held.map().symbolCount()
        : 0;
  }

  private static int operandsIn(Operation loop, int segment) {
    return loop.getAttribute(TrailingAttributes.SEGMENT_SIZES).orElse(null)
                instanceof DenseArrayAttr sizes
            && sizes.elementType().equals(Types.I32)
            && segment < sizes.size()
        ? sizes.getInt(segment)
        : loop.getOperandCount();
  }
}
