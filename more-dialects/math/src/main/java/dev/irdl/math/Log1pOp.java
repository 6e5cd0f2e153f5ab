package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** The natural logarithm of one plus the operand, which stays accurate near zero. */
@OpDef(name = "log1p")
public abstract class Log1pOp extends ElementaryOp {
  @Override
  public double apply(double x) {
    return StrictMath.log1p(x);
  }

  @Override
  boolean folds(FloatValue operand) {
    return super.folds(operand)
        && (operand.isNaN() ? !operand.isNegative() : operand.toDouble() >= -1);
  }
}
