package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;

/** A binary op on signless integers or indices, or on vectors or tensors of them. */
public abstract class IntegerBinaryOp extends BinaryOp implements HasIntegerRanges {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  static final String EXACT_FORMAT =
      "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)";

  /** Returns bounds on the result, given bounds on the operands. */
  abstract IntegerRange range(IntegerRange lhs, IntegerRange rhs);

  @Override
  public final IntegerRange rangeOf(Value result, Ranges ranges) {
    return range(ranges.of(lhs()), ranges.of(rhs()));
  }

  /** Returns whether the result is the first operand, for all operands within some bounds. */
  boolean keepsFirst(IntegerRange lhs, IntegerRange rhs) {
    return false;
  }

  @Override
  public final void simplify(Ranges ranges, Rewriter rewriter) {
    if (!IntegerRange.supports(result().getType())) {
      return;
    }
    IntegerRange left = ranges.of(lhs());
    IntegerRange right = ranges.of(rhs());
    Value same =
        keepsFirst(left, right)
            ? lhs()
            : hasTrait(Commutative.class) && keepsFirst(right, left) ? rhs() : null;
    // In a graph, an op can be its own operand.
    if (same != null && !same.equals(result())) {
      rewriter.replace(this, same);
    }
  }
}
