package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The inverse hyperbolic sine. */
@OpDef(name = "asinh")
public abstract class AsinhOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.asinh(x);
  }
}
