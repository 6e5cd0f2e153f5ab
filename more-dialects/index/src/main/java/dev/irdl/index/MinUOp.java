package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.passes.dataflow.IntegerRange;

/** The lesser of two unsigned indices. */
@OpDef(name = "minu")
public abstract class MinUOp extends ExtremeOp {
  @Override
  CmpIPredicate preference() {
    return CmpIPredicate.ULT;
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minUnsigned(rhs);
  }
}
