package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The cosine of an angle in radians. */
@OpDef(name = "cos")
public abstract class CosOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.cos(x);
  }
}
