package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;

/** Divides unsigned indices, and rounds down. */
@OpDef(name = "divu")
public abstract class DivUOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.divide(divisor);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.divideUnsigned(rhs);
  }
}
