package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import org.jspecify.annotations.Nullable;

/** Gives the remainder of a division toward zero, as C's {@code fmod} does. */
@OpDef(name = "remf")
public abstract class RemFOp extends FloatBinaryOp {
  @Override
  @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return rhs.isZero() && !rhs.format().hasNaN() ? null : lhs.remainder(rhs);
  }
}
