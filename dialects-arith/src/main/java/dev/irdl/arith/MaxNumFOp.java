package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;

/** Picks the greater of two floats. A NaN gives way to the other operand. */
@OpDef(name = "maxnumf")
public abstract class MaxNumFOp extends FloatExtremeOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.maxNum(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isNaN();
  }
}
