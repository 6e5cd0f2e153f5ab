package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The tangent of an angle in radians. */
@OpDef(name = "tan")
public abstract class TanOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.tan(x);
  }
}
