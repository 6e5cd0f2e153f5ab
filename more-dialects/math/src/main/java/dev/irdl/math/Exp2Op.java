package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** Two to a power. */
@OpDef(name = "exp2")
public abstract class Exp2Op extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.exp2(x);
  }
}
