package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** Asks whether a float is a NaN. */
@OpDef(name = "isnan")
public abstract class IsNaNOp extends ClassificationOp {
  @Override
  public boolean evaluate(FloatValue operand) {
    return operand.isNaN();
  }
}
