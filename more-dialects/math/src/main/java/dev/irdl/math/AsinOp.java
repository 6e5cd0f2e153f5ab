package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The arc sine, in radians. */
@OpDef(name = "asin")
public abstract class AsinOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.asin(x);
  }
}
