package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;

/** Multiplies two indices, and wraps around. */
@OpDef(name = "mul")
public abstract class MulOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.times(rhs);
  }

  @Override
  Fold simplify(Scalar rhs) {
    if (rhs.isZero()) {
      return Fold.to(rhs.toAttribute());
    }
    return rhs.isOne() ? Fold.to(lhs()) : Fold.none();
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.times(rhs);
  }
}
