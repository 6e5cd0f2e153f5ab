package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** Shifts an index to the right and keeps its sign. An amount of its width or more gives poison. */
@OpDef(name = "shrs", traits = Pure.class)
public abstract class ShrSOp extends BinaryOp {
  @Override
  public @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return rhs.isShiftAmount() ? Signedness.SIGNED.shiftRight(lhs, (int) rhs.longValue()) : null;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftRightSigned(rhs);
  }
}
