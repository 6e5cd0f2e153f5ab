package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Divides signed integers, and rounds toward positive infinity. */
@OpDef(name = "ceildivsi")
public abstract class CeilDivSIOp extends DivisionOp {
  @Override
  Signedness signedness() {
    return Signedness.SIGNED;
  }

  /**
   * As in MLIR, this is left to run if an operand is the least integer, whose magnitude does not
   * fit.
   */
  @Override
  @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.isZero() || (hasMagnitude(lhs) && hasMagnitude(rhs))
        ? super.evaluate(lhs, rhs)
        : null;
  }

  private static boolean hasMagnitude(Scalar number) {
    return Signedness.SIGNED.fits(number.signed().abs(), number.width());
  }

  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return floor(dividend.negate(), divisor).negate();
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.ceilDivideSigned(rhs);
  }
}
