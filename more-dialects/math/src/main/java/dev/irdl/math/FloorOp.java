package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import java.math.RoundingMode;

/** Rounds toward negative infinity. */
@OpDef(name = "floor")
public abstract class FloorOp extends RoundingOp {
  @Override
  public RoundingMode mode() {
    return RoundingMode.FLOOR;
  }

  @Override
  boolean folds(FloatValue operand) {
    return true;
  }
}
