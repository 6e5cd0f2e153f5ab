package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import java.math.RoundingMode;

/** Rounds toward zero. */
@OpDef(name = "trunc")
public abstract class TruncOp extends RoundingOp {
  @Override
  public RoundingMode mode() {
    return RoundingMode.DOWN;
  }
}
