package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.passes.dataflow.IntegerRange;

/** Picks the greater of two signed integers. */
@OpDef(name = "maxsi")
public abstract class MaxSIOp extends IntegerExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SGE;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.maxSigned(rhs);
  }
}
