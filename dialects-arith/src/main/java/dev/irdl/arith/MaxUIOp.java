package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.passes.dataflow.IntegerRange;

/** Picks the greater of two unsigned integers. */
@OpDef(name = "maxui")
public abstract class MaxUIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.UGE;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.maxUnsigned(rhs);
  }
}
