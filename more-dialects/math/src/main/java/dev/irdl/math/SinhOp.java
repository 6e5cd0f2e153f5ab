package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The hyperbolic sine. */
@OpDef(name = "sinh")
public abstract class SinhOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.sinh(x);
  }
}
