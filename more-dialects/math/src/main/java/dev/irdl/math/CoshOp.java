package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The hyperbolic cosine. */
@OpDef(name = "cosh")
public abstract class CoshOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.cosh(x);
  }
}
