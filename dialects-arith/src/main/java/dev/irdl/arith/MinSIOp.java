package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.passes.dataflow.IntegerRange;

/** Picks the lesser of two signed integers. */
@OpDef(name = "minsi")
public abstract class MinSIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SLE;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minSigned(rhs);
  }
}
