package dev.irdl.math;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;

/** An op that asks what kind of number a float is. */
@OpBase(format = "$operand attr-dict `:` type($operand)")
public abstract class ClassificationOp extends FloatOp implements Foldable {
  /** The float. */
  @Operand
  @T
  public abstract Value operand();

  /** The answer: an {@code i1}, or one for each element. */
  @Result
  public abstract Value result();

  @Infer("result")
  static Type resultType(Type operand) {
    return ShapedType.i1SameShape(operand);
  }

  /** Returns the answer for a float. */
  public abstract boolean evaluate(FloatValue operand);

  @Override
  public Fold fold() {
    Scalar known = Scalar.match(operand());
    return known == null
        ? Fold.none()
        : Elementwise.foldToSplat(result(), evaluate(known.floatValue()) ? 1 : 0);
  }
}
