package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.Pure;

/** Subtracts an index from another, and wraps around. */
@OpDef(name = "sub", traits = Pure.class)
public abstract class SubOp extends BinaryOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.minus(rhs);
  }

  @Override
  Fold simplify(Scalar rhs) {
    return rhs.isZero() ? Fold.to(lhs()) : Fold.none();
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minus(rhs);
  }
}
