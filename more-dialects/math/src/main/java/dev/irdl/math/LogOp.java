package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The natural logarithm. */
@OpDef(name = "log")
public abstract class LogOp extends LogarithmOp {
  @Override
  public double apply(double x) {
    return StrictMath.log(x);
  }
}
