package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Divides signed indices, and rounds toward negative infinity. */
@OpDef(name = "floordivs")
public abstract class FloorDivSOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return quotient(dividend, divisor, RoundingMode.FLOOR);
  }

  @Override
  IntegerRange bound(IntegerRange lhs, IntegerRange rhs) {
    return lhs.floorDivideSigned(rhs);
  }
}
