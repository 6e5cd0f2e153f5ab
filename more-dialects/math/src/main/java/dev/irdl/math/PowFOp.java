package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/** A float to the power of another. */
@OpDef(name = "powf")
public abstract class PowFOp extends FloatBinaryOp {
  @Override
  public @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return Floats.fromDouble(MathFunctions.pow(lhs.toDouble(), rhs.toDouble()), lhs, rhs);
  }
}
