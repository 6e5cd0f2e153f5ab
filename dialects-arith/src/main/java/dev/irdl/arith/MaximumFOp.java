package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;

/**
 * Picks the greater of two floats, or a NaN if either is one. Positive zero is the greater zero.
 */
@OpDef(name = "maximumf")
public abstract class MaximumFOp extends FloatExtremeOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.maximum(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isInfinite() && rhs.floatValue().isNegative();
  }
}
