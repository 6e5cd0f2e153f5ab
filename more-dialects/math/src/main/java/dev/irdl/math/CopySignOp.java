package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** The first float with the sign of the second. */
@OpDef(name = "copysign")
public abstract class CopySignOp extends FloatBinaryOp {
  @Override
  public FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return Floats.withSign(lhs, rhs.isNegative());
  }

  @Override
  boolean folds(FloatValue lhs) {
    return true;
  }
}
