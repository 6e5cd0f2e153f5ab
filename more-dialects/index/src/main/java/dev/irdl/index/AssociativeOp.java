package dev.irdl.index;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;
import java.util.List;

/** An op whose operands may be swapped and regrouped. */
@OpBase(traits = {Pure.class, Commutative.class})
abstract class AssociativeOp extends BinaryOp {
  /** {@code (x + 1) + 2} is {@code x + 3}. */
  @Canonicalize
  boolean mergeConstants(Rewriter rewriter) {
    if (!(Producers.of(lhs()) instanceof AssociativeOp inner
        && inner.getDefinition().equals(getDefinition()))) {
      return false;
    }
    Scalar first = Scalar.match(inner.rhs());
    Scalar second = Scalar.match(rhs());
    Scalar merged = first == null || second == null ? null : evaluateForAnyWidth(first, second);
    if (merged == null) {
      return false;
    }
    Value constant = IndexOps.constant(rewriter, merged.longValue());
    rewriter.modify(this, () -> replaceOperands(List.of(inner.lhs(), constant)));
    return true;
  }
}
