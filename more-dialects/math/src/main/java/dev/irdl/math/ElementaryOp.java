package dev.irdl.math;

import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/**
 * A function of one float that is computed in {@code double}, and rounded to a narrower format. It
 * cannot be evaluated in {@code f80} and {@code f128}.
 */
public abstract class ElementaryOp extends FloatUnaryOp {
  /** Returns the result for a double, by {@link StrictMath} or {@link MathFunctions}. */
  public abstract double apply(double x);

  @Override
  public final @Nullable FloatValue evaluate(FloatValue operand) {
    return Floats.fromDouble(apply(operand.toDouble()), operand, operand);
  }
}
