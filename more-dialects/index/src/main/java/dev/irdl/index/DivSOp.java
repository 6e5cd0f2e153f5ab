package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;

/** Divides signed indices, and rounds toward zero. */
@OpDef(name = "divs")
public abstract class DivSOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.divide(divisor);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.divideSigned(rhs);
  }
}
