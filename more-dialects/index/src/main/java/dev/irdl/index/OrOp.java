package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;

/** The bits that are set in either of two indices. */
@OpDef(name = "or")
public abstract class OrOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.or(rhs);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.or(rhs);
  }
}
