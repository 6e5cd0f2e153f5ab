package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/** The angle, in radians, of the point whose y is {@code lhs} and whose x is {@code rhs}. */
@OpDef(name = "atan2")
public abstract class Atan2Op extends FloatBinaryOp {
  @Override
  public @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return Floats.fromDouble(StrictMath.atan2(lhs.toDouble(), rhs.toDouble()), lhs, rhs);
  }
}
