package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The error function. */
@OpDef(name = "erf")
public abstract class ErfOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.erf(x);
  }
}
