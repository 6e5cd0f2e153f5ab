package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** One minus the error function, which stays accurate where that is close to one. */
@OpDef(name = "erfc")
public abstract class ErfcOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return MathFunctions.erfc(x);
  }
}
