package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** Asks whether a float is neither infinite nor a NaN. */
@OpDef(name = "isfinite")
public abstract class IsFiniteOp extends ClassificationOp {
  @Override
  public boolean evaluate(FloatValue operand) {
    return operand.isFinite();
  }
}
