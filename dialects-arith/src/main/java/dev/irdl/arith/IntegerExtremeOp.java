package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.rewrite.Fold;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** An op that picks the greater or the lesser of two integers. */
@OpBase(traits = {Pure.class, Commutative.class})
public abstract class IntegerExtremeOp extends IntegerBinaryOp {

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
    Reading reading = predicate.reading();
    return reading.compare(lhs, reading.extreme(lhs.type(), predicate.holds(1))) == 0;
  }

  @Override
  Fold simplify() {
    return lhs().equals(rhs()) ? Fold.to(lhs()) : Fold.none();
  }
}
