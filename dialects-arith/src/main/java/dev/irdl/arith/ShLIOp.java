package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Shifts an integer to the left. An amount of its width or more gives poison. */
@OpDef(name = "shli")
public abstract class ShLIOp extends OverflowingOp {
  @Override
  @Nullable BigInteger evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? lhs.signed().shiftLeft(rhs.unsigned().intValue()) : null;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }
}
