package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The hyperbolic tangent. */
@OpDef(name = "tanh")
public abstract class TanhOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.tanh(x);
  }
}
