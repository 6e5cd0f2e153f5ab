package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/** Divides signed integers, and rounds toward zero. */
@OpDef(name = "divsi")
public abstract class DivSIOp extends TruncatingDivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.divideSigned(rhs);
  }
}
