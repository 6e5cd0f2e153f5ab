package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;

/**
 * The float within two bounds that is nearest to another. Any NaN gives a NaN, and bounds in the
 * wrong order give poison.
 */
@OpDef(
    name = "clampf",
    format =
"""
$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)
`` custom<SameType>(ref(type($result)), type($min))
`` custom<SameType>(ref(type($result)), type($max))
""")
public abstract class ClampFOp extends FloatOp implements MatchedOperands {
  /** The float. */
  @Operand
  @T
  public abstract Value value();

  /** The lower bound. */
  @Operand
  @CanBe(T.class)
  public abstract Value min();

  /** The upper bound. */
  @Operand
  @CanBe(T.class)
  public abstract Value max();

  /** The float within the bounds. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for three floats. */
  public FloatValue evaluate(FloatValue value, FloatValue min, FloatValue max) {
    return value.minimum(max).maximum(min);
  }

  @Override
  protected void verify(Verification check) {
    if (min().getType() instanceof ShapedType) {
      ShapedValues.requireCompatibleShapes(min(), max(), check);
    }
  }
}
