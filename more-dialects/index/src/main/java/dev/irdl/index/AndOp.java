package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;

/** The bits that are set in both of two indices. */
@OpDef(name = "and")
public abstract class AndOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.and(rhs);
  }
}
