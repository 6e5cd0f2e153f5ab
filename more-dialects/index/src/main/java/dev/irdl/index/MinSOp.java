package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.passes.dataflow.IntegerRange;

/** The lesser of two signed indices. */
@OpDef(name = "mins")
public abstract class MinSOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.SLT;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minSigned(rhs);
  }
}
