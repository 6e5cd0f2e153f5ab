package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import java.math.RoundingMode;

/** Rounds toward positive infinity. */
@OpDef(name = "ceil")
public abstract class CeilOp extends RoundingOp {
  @Override
  public RoundingMode mode() {
    return RoundingMode.CEILING;
  }

  @Override
  boolean folds(FloatValue operand) {
    return true;
  }
}
