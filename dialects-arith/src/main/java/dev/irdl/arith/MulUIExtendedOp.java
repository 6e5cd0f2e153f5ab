package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.rewrite.Fold;

/** Multiplies unsigned integers, and gives both halves of the product. */
@OpDef(name = "mului_extended")
public abstract class MulUIExtendedOp extends MulExtendedOp {
  @Override
  Reading reading() {
    return Reading.UNSIGNED;
  }

  @Override
  public Fold fold() {
    return Scalar.is(rhs(), Scalar::isOne) ? Constants.withZero(lhs(), high()) : super.fold();
  }
}
