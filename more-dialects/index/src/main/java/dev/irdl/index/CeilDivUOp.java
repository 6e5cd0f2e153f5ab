package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Divides unsigned indices, and rounds up. */
@OpDef(name = "ceildivu")
public abstract class CeilDivUOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return quotient(dividend, divisor, RoundingMode.CEILING);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.ceilDivideUnsigned(rhs);
  }
}
