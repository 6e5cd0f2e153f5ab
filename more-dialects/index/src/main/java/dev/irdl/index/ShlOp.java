package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** Shifts an index to the left. An amount of its width or more gives poison. */
@OpDef(name = "shl", traits = Pure.class)
public abstract class ShlOp extends BinaryOp {
  @Override
  public @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? lhs.shiftLeft((int) rhs.longValue()) : null;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftLeft(rhs);
  }
}
