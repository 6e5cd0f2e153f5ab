package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import java.math.BigInteger;

/** Divides signed integers, and rounds toward negative infinity. */
@OpDef(name = "floordivsi")
public abstract class FloorDivSIOp extends DivisionOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return floor(dividend, divisor);
  }
}
