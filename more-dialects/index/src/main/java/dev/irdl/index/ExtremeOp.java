package dev.irdl.index;

import dev.irdl.arith.CmpIPredicate;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;

/** An op that picks the greater or the lesser of two indices. */
abstract class ExtremeOp extends AssociativeOp {
  /** Returns the predicate that holds between the operand that is picked and the other. */
  abstract CmpIPredicate preference();

  @Override
  public final Scalar evaluate(Scalar lhs, Scalar rhs) {
    return preference().holds(lhs, rhs) ? lhs : rhs;
  }

  /** Returns the result that is furthest from a second operand, in the width of that. */
  final Scalar limit(Scalar rhs) {
    Signedness signedness = preference().signedness();
    Scalar least = Scalar.of(rhs.type(), signedness.minValue(rhs.width()));
    return evaluate(least, Scalar.of(rhs.type(), signedness.maxValue(rhs.width())));
  }
}
