package dev.irdl.arith;
import dev.irdl.passes.dataflow.IntegerRange;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;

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
