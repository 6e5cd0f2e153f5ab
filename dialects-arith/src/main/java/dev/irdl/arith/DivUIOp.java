package dev.irdl.arith;
import dev.irdl.passes.dataflow.IntegerRange;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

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
