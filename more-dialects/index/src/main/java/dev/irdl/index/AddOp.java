package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;

/** Adds two indices, and wraps around. */
@OpDef(name = "add")
public abstract class AddOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.plus(rhs);
  }

  @Override
  Fold simplify(Scalar rhs) {
    return rhs.isZero() ? Fold.to(lhs()) : Fold.none();
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.plus(rhs);
  }
}
