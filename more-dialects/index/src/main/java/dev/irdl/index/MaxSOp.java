package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.passes.dataflow.IntegerRange;

/** The greater of two signed indices. */
@OpDef(name = "maxs")
public abstract class MaxSOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SGT;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.maxSigned(rhs);
  }
}
