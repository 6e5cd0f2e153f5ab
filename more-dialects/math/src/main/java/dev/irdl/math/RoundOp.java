package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import java.math.RoundingMode;

/** Rounds to the nearest whole number, and a half away from zero. */
@OpDef(name = "round")
public abstract class RoundOp extends RoundingOp {
  @Override
  public RoundingMode mode() {
    return RoundingMode.HALF_UP;
  }
}
