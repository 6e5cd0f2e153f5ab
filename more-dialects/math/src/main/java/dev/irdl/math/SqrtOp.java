package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** The square root. */
@OpDef(name = "sqrt")
public abstract class SqrtOp extends FloatUnaryOp {
  @Override
  public FloatValue evaluate(FloatValue operand) {
    return operand.squareRoot();
  }

  @Override
  boolean folds(FloatValue operand) {
    return super.folds(operand) && !operand.isNegative();
  }
}
