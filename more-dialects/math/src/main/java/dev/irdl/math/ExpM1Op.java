package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The number e to a power, minus one, which stays accurate near zero. */
@OpDef(name = "expm1")
public abstract class ExpM1Op extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.expm1(x);
  }
}
