package dev.irdl.math;

import dev.irdl.number.FloatValue;

/** A logarithm, which is left to run if its operand has a minus sign. */
abstract class LogarithmOp extends ElementaryOp {
  @Override
  boolean folds(FloatValue operand) {
    return super.folds(operand) && !operand.isNegative();
  }
}
