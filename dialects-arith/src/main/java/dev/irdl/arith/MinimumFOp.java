package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;

/** Picks the lesser of two floats, or a NaN if either is one. Negative zero is the lesser zero. */
@OpDef(name = "minimumf")
public abstract class MinimumFOp extends FloatExtremeOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.minimum(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isInfinite() && !rhs.floatValue().isNegative();
  }
}
