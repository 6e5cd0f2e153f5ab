package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;

/** Divides signed integers, and rounds toward negative infinity. */
@OpDef(name = "floordivsi")
public abstract class FloorDivSIOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return floor(dividend, divisor);
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.floorDivideSigned(rhs);
  }
}
