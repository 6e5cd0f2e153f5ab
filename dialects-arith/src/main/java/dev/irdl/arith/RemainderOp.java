package dev.irdl.arith;

import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import java.math.BigInteger;

/** An op that gives what is left over from a division toward zero. */
abstract class RemainderOp extends DivisionOp {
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
    return Scalar.matches(rhs(), Scalar::isOne)
        ? Elementwise.foldToSplat(result(), 0)
        : Fold.none();
  }

  @Override
  boolean keepsFirst(IntegerRange lhs, IntegerRange rhs) {
    return (signedness() == Signedness.UNSIGNED || (lhs.signedMin() >= 0 && rhs.signedMin() >= 0))
        && !lhs.lessThanUnsigned(rhs).contains(0);
  }
}
