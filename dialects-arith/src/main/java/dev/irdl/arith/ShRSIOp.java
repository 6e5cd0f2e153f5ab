package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/**
 * Shifts an integer to the right and keeps its sign. An amount of its width or more gives poison.
 */
@OpDef(name = "shrsi")
public abstract class ShRSIOp extends RightShiftOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.shiftRightSigned(rhs);
  }
}
