package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;

/** Asks whether a float is finite, and neither zero nor subnormal. */
@OpDef(name = "isnormal")
public abstract class IsNormalOp extends ClassificationOp {
  @Override
  public boolean evaluate(FloatValue operand) {
    return operand.isNormal();
  }
}
