package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.internal.PairFolds;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.rewrite.Fold;

/** Multiplies unsigned integers, and gives both halves of the product. */
@OpDef(name = "mului_extended")
public abstract class MulUIExtendedOp extends MulExtendedOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  public Fold fold() {
    return Scalar.matches(rhs(), Scalar::isOne) ? PairFolds.withZero(lhs(), high()) : super.fold();
  }
}
