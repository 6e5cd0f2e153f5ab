package dev.irdl.arith;

import dev.irdl.rewrite.Fold;
import java.math.BigInteger;

/** An op that gives what is left over from a division toward zero. */
public abstract class RemainderOp extends DivisionOp {
  @Override
  BigInteger divide(BigInteger dividend, BigInteger divisor) {
    return dividend.remainder(divisor);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return false;
  }

  @Override
  Fold simplify() {
    return Scalar.is(rhs(), Scalar::isOne) ? Constants.fill(result(), 0) : Fold.none();
  }
}
