package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The inverse hyperbolic tangent. */
@OpDef(name = "atanh")
public abstract class AtanhOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.atanh(x);
  }
}
