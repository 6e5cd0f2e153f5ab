package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/** Shifts zeros into an integer from the left. An amount of its width or more gives poison. */
@OpDef(name = "shrui")
public abstract class ShRUIOp extends RightShiftOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftRightUnsigned(rhs);
  }
}
