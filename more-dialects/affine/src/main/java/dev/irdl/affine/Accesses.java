package dev.irdl.affine;

import dev.irdl.affine.internal.rules.OperandRules;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.CastOp;
import dev.irdl.rewrite.Rewriter;
import java.util.List;

/** What the ops that access buffers have in common. */
final class Accesses {
  private Accesses() {}

  static void verify(Access op, Verification check) {
    int rank = ((MemRefType) op.memref().getType()).rank();
    int count = op.map().map().results().size();
    if (count != rank) {
      throw check.error(
          "needs one index for each dimension of %s, which makes %s, but has %s",
          op.memref().getType(), rank, count);
    }
    OperandRules.verify(op, check);
  }

  /** Returns what selects the element, in the terms of {@code memref.load} if it can. */
  static List<?> selectorOf(Access op) {
    if (((MemRefType) op.memref().getType()).shape().stream().allMatch(size -> size == 1)) {
      return List.of();
    }
    AppliedMap indices = op.indices();
    List<Value> plain =
        indices.results().stream().flatMap(index -> indices.operandFor(index).stream()).toList();
    return plain.size() == indices.results().size() ? plain : List.of(indices);
  }

  /** Makes an operand skip a cast from a ranked memref. */
  static boolean bypassCast(Operation op, int operand, Rewriter rewriter) {
    if (Producers.of(op.getOperand(operand)) instanceof CastOp cast
        && cast.source().getType() instanceof MemRefType) {
      rewriter.modify(op, () -> op.setOperand(operand, cast.source()));
      return true;
    }
    return false;
  }
}
