package dev.irdl.math;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import org.jspecify.annotations.Nullable;

/** A function of two floats. */
@OpBase(
    format =
"""
$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)
`` custom<SameType>(ref(type($result)), type($rhs))
""")
public abstract class FloatBinaryOp extends FloatOp implements Foldable, MatchedOperands {
  /** The first argument. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second argument. */
  @Operand
  @CanBe(T.class)
  public abstract Value rhs();

  /** The result. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for two floats, or null if it cannot be computed in their format. */
  public abstract @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs);

  /** Returns whether MLIR folds this op for constants of a float's format. */
  boolean folds(FloatValue lhs) {
    return Floats.isFloatOrDouble(lhs);
  }

  @Override
  public Fold fold() {
    return Elementwise.fold(
        result(),
        lhs(),
        rhs(),
        (x, y) ->
            folds(x.floatValue())
                ? Floats.toScalar(evaluate(x.floatValue(), y.floatValue()), x)
                : null);
  }
}
