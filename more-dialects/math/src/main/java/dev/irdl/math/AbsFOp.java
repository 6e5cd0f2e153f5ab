package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** A float without its sign. */
@OpDef(name = "absf")
public abstract class AbsFOp extends FloatUnaryOp {
  @Override
  public FloatValue evaluate(FloatValue operand) {
    return Floats.withSign(operand, false);
  }

  @Override
  boolean folds(FloatValue operand) {
    return true;
  }
}
