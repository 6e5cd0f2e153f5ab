package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The sine of an angle in radians. */
@OpDef(name = "sin")
public abstract class SinOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.sin(x);
  }
}
