package dev.irdl.arith;

import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.trait.Speculatable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An op that divides integers. It may trap on a divisor of zero or a quotient that does not fit, so
 * it is neither folded nor run speculatively where that could happen.
 */
public abstract class DivisionOp extends IntegerBinaryOp implements Speculatable {
  abstract Signedness signedness();

  /** Returns the exact result for a divisor that is not zero. */
  abstract BigInteger divide(BigInteger dividend, BigInteger divisor);

  /** Divides, and rounds toward negative infinity. */
  static BigInteger floor(BigInteger dividend, BigInteger divisor) {
    BigInteger[] parts = dividend.divideAndRemainder(divisor);
    return parts[1].signum() == -divisor.signum() ? parts[0].subtract(BigInteger.ONE) : parts[0];
  }

  @Override
  public final boolean isSpeculatable() {
    return Scalar.matches(
        rhs(),
        divisor ->
            !divisor.isZero() && !(signedness() == Signedness.SIGNED && divisor.isAllOnes()));
  }

  @Override
  @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    if (rhs.isZero()) {
      return null;
    }
    BigInteger exact = divide(signedness().read(lhs), signedness().read(rhs));
    return signedness().fits(exact, lhs.width()) ? Scalar.of(lhs.type(), exact) : null;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isOne();
  }
}
