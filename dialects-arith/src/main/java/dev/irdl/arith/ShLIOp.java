package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import org.jspecify.annotations.Nullable;

/** Shifts an integer to the left. An amount of its width or more gives poison. */
@OpDef(name = "shli")
public abstract class ShLIOp extends OverflowingOp {
  @Override
  @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? lhs.shiftLeft((int) rhs.longValue()) : null;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  boolean foldsPoison() {
    return false;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftLeft(rhs);
  }
}
