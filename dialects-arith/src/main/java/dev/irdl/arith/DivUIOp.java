package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/** Divides unsigned integers, and rounds down. */
@OpDef(name = "divui")
public abstract class DivUIOp extends TruncatingDivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.divideUnsigned(rhs);
  }
}
