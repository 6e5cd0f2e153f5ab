package dev.irdl.math;

import dev.irdl.annotation.OpDef;

/** The logarithm to base two. */
@OpDef(name = "log2")
public abstract class Log2Op extends LogarithmOp {
  @Override
  public double apply(double x) {
    return MathFunctions.log2(x);
  }
}
