package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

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
