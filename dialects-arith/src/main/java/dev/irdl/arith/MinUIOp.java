package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.passes.dataflow.IntegerRange;

/** Picks the lesser of two unsigned integers. */
@OpDef(name = "minui")
public abstract class MinUIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.ULE;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minUnsigned(rhs);
  }
}
