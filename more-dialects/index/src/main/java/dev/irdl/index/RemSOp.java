package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;

/** What is left over from dividing signed indices. It has the sign of the dividend. */
@OpDef(name = "rems")
public abstract class RemSOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.remainder(divisor);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.remainderSigned(rhs);
  }
}
