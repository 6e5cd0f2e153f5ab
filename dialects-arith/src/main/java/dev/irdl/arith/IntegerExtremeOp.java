package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An op that picks the greater or the lesser of two integers. */
@OpBase(traits = {Pure.class, Commutative.class})
abstract class IntegerExtremeOp extends IntegerBinaryOp {

  /** Returns the predicate that holds between the operand that is picked and the other. */
  abstract CmpIPredicate preference();

  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return preference().holds(lhs, rhs) ? lhs : rhs;
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return alwaysHolds(preference().swapped(), rhs);
  }

  @Override
  boolean isAbsorbing(Scalar rhs) {
    return alwaysHolds(preference(), rhs);
  }

  private static boolean alwaysHolds(CmpIPredicate predicate, Scalar lhs) {
    Signedness signedness = predicate.signedness();
    int width = lhs.width();
    return signedness
        .read(lhs)
        .equals(predicate.holds(1) ? signedness.maxValue(width) : signedness.minValue(width));
  }

  @Override
  Fold simplify() {
    return lhs().equals(rhs()) ? Fold.to(lhs()) : Fold.none();
  }

  @Override
  boolean keepsFirst(IntegerRange lhs, IntegerRange rhs) {
    return !preference().range(lhs, rhs).contains(0);
  }
}
