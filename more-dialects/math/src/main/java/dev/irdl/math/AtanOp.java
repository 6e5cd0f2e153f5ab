package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The arc tangent, in radians. */
@OpDef(name = "atan")
public abstract class AtanOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.atan(x);
  }
}
