package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** Shifts zeros into an index from the left. An amount of its width or more gives poison. */
@OpDef(name = "shru", traits = Pure.class)
public abstract class ShrUOp extends BinaryOp {
  @Override
  public @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? Signedness.UNSIGNED.shiftRight(lhs, (int) rhs.longValue()) : null;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftRightUnsigned(rhs);
  }
}
