package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import java.math.BigInteger;

/** Divides signed integers, and rounds toward positive infinity. */
@OpDef(name = "ceildivsi")
public abstract class CeilDivSIOp extends DivisionOp {
  @Override
  Reading reading() {
    return Reading.SIGNED;
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return floor(dividend.negate(), divisor).negate();
  }
}
