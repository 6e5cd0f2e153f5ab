package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;

/** Subtracts one float from another. */
@OpDef(name = "subf")
public abstract class SubFOp extends FloatBinaryOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.subtract(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isZero() && !rhs.floatValue().isNegative();
  }
}
