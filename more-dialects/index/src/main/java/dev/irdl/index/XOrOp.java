package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;

/** The bits that are set in just one of two indices. */
@OpDef(name = "xor")
public abstract class XOrOp extends AssociativeOp {
  @Override
  public Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.xor(rhs);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.xor(rhs);
  }
}
