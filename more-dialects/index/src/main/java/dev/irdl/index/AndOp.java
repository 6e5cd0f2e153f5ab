package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;

/** The bits that are set in both of two indices. */
@OpDef(name = "and")
public abstract class AndOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.and(rhs);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.and(rhs);
  }
}
