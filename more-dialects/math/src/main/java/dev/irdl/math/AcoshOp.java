package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The inverse hyperbolic cosine. */
@OpDef(name = "acosh")
public abstract class AcoshOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.acosh(x);
  }
}
