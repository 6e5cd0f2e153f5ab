package dev.irdl.index;

import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * An op that divides. A divisor of zero, or a quotient that does not fit, is undefined behaviour.
 */
abstract class DivisionOp extends BinaryOp {
  abstract Signedness signedness();

  /** Returns the exact result for a divisor that is not zero. */
  abstract BigInteger divide(BigInteger dividend, BigInteger divisor);

  static BigInteger quotient(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
    return new BigDecimal(dividend).divide(new BigDecimal(divisor), mode).toBigInteger();
  }

  @Override
  public final @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    if (rhs.isZero()) {
      return null;
    }
    BigInteger exact = divide(signedness().read(lhs), signedness().read(rhs));
    return signedness().fits(exact, lhs.width()) ? Scalar.of(lhs.type(), exact) : null;
  }
}
