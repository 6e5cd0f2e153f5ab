package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;

/** Gives what is left over from {@link DivSIOp}, which has the sign of the dividend. */
@OpDef(name = "remsi")
public abstract class RemSIOp extends RemainderOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.remainderSigned(rhs);
  }
}
