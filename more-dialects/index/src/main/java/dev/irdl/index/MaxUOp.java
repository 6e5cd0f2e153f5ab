package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.passes.dataflow.IntegerRange;

/** The greater of two unsigned indices. */
@OpDef(name = "maxu")
public abstract class MaxUOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.UGT;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.maxUnsigned(rhs);
  }
}
