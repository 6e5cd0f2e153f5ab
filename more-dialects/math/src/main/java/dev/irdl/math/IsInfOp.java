package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** Asks whether a float is an infinity of either sign. */
@OpDef(name = "isinf")
public abstract class IsInfOp extends ClassificationOp {
  @Override
  public boolean evaluate(FloatValue operand) {
    return operand.isInfinite();
  }
}
