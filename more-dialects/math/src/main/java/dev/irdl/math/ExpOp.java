package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The number e to a power. */
@OpDef(name = "exp")
public abstract class ExpOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.exp(x);
  }
}
