package dev.irdl.arith;
import dev.irdl.passes.dataflow.IntegerRange;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

/** Gives what is left over from {@link DivUIOp}. */
@OpDef(name = "remui")
public abstract class RemUIOp extends RemainderOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }


  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.remainderUnsigned(rhs);
  }
}
