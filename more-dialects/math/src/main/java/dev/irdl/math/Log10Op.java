package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The logarithm to base ten. */
@OpDef(name = "log10")
public abstract class Log10Op extends LogarithmOp {
  @Override
  public double apply(double x) {
    return StrictMath.log10(x);
  }
}
