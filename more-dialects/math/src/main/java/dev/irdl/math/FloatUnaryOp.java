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

/** A function of one float. */
@OpBase(format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FloatUnaryOp extends FloatOp implements Foldable {
  /** The argument. */
  @Operand
  @T
  public abstract Value operand();

  /** The result. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for a float, or null if it cannot be computed in that format. */
  public abstract @Nullable FloatValue evaluate(FloatValue operand);

  /** Returns whether MLIR folds this op for a constant. */
  boolean folds(FloatValue operand) {
    return Floats.isFloatOrDouble(operand);
  }

  @Override
  public Fold fold() {
    return Elementwise.fold(
        result(),
        operand(),
        x -> folds(x.floatValue()) ? Floats.toScalar(evaluate(x.floatValue()), x) : null);
  }
}
