package dev.irdl.linalg.internal.lowering;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Value;
import dev.irdl.linalg.InsOutsOp;
import dev.irdl.linalg.ReduceOp;
import dev.irdl.linalg.StructuredOp;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.memref.CastOp;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import java.util.List;
import java.util.stream.IntStream;

/** Lets a structured op use a buffer itself, where it had a cast of it that may hide its sizes. */
final class BufferCasts {
  static final Pattern BYPASS = Pattern.on(InsOutsOp.class, BufferCasts::bypass);

  private BufferCasts() {}

  private static boolean bypass(InsOutsOp op, Rewriter rewriter) {
    List<Value> sources = op.getOperands().stream().map(BufferCasts::sourceOf).toList();
    if (op instanceof ReduceOp || sources.equals(op.getOperands()) || !fit(op, sources)) {
      return false;
    }
    rewriter.modify(
        op,
        () -> IntStream.range(0, sources.size()).forEach(i -> op.setOperand(i, sources.get(i))));
    return true;
  }

  private static Value sourceOf(Value operand) {
    return operand.getDefiningOp() instanceof CastOp cast
            && cast.source().getType() instanceof MemRefType
            && operand.getType() instanceof MemRefType
        ? cast.source()
        : operand;
  }

  /** Sizes that contradict each other are valid only while they are hidden. */
  private static boolean fit(StructuredOp op, List<Value> operands) {
    try {
      new LoopNest(operands, op.indexingMaps(), op.iteratorTypes().size()).verifyBounds();
      return true;
    } catch (InvalidIrException e) {
      return false;
    }
  }
}
