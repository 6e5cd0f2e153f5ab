package dev.irdl.index;

import dev.irdl.arith.CmpIPredicate;
import dev.irdl.builtin.fold.Scalar;

/** An op that picks the greater or the lesser of two indices. */
abstract class ExtremeOp extends AssociativeOp {
  /** Returns the predicate that holds between the operand that is picked and the other. */
  abstract CmpIPredicate preference();

  @Override
  public final Scalar evaluate(Scalar lhs, Scalar rhs) {
    return preference().holds(lhs, rhs) ? lhs : rhs;
  }
}
