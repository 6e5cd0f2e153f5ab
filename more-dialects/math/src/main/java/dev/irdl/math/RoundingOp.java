package dev.irdl.math;

import dev.irdl.number.FloatValue;
import java.math.RoundingMode;

/** An op that rounds a float to a whole number of the same type, and keeps its sign. */
public abstract class RoundingOp extends FloatUnaryOp {
  /** Returns the direction. */
  public abstract RoundingMode mode();

  @Override
  public final FloatValue evaluate(FloatValue operand) {
    return operand.roundToWhole(mode());
  }
}
