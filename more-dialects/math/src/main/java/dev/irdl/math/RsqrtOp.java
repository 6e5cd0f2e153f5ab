package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;

/** One divided by the square root. Each of the two steps is rounded. */
@OpDef(name = "rsqrt")
public abstract class RsqrtOp extends FloatUnaryOp {
  @Override
  public FloatValue evaluate(FloatValue operand) {
    return FloatValue.of(operand.format(), 1).divide(operand.squareRoot());
  }

  @Override
  public Fold fold() {
    return Fold.none();
  }
}
