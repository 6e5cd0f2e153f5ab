package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;

/** Divides unsigned integers, and rounds up. */
@OpDef(name = "ceildivui")
public abstract class CeilDivUIOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.UNSIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.add(divisor).subtract(BigInteger.ONE).divide(divisor);
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.ceilDivideUnsigned(rhs);
  }
}
