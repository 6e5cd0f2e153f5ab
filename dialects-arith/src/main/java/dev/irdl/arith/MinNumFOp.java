package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;

/** Picks the lesser of two floats. A NaN gives way to the other operand. */
@OpDef(name = "minnumf")
public abstract class MinNumFOp extends FloatExtremeOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.minNum(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isNaN();
  }
}
