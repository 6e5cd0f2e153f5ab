package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import java.math.RoundingMode;

/** Rounds to the nearest whole number, and a half to the even one. */
@OpDef(name = "roundeven")
public abstract class RoundEvenOp extends RoundingOp {
  @Override
  public RoundingMode mode() {
    return RoundingMode.HALF_EVEN;
  }

  @Override
  boolean folds(FloatValue operand) {
    return true;
  }
}
