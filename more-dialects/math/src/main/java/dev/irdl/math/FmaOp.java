package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;

/** Multiplies two floats and adds a third, rounding only once. */
@OpDef(
    name = "fma",
    format =
"""
$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)
`` custom<SameType>(ref(type($result)), type($b))
`` custom<SameType>(ref(type($result)), type($c))
""")
public abstract class FmaOp extends FloatOp implements MatchedOperands {
  /** The first factor. */
  @Operand
  @T
  public abstract Value a();

  /** The second factor. */
  @Operand
  @CanBe(T.class)
  public abstract Value b();

  /** What is added. */
  @Operand
  @CanBe(T.class)
  public abstract Value c();

  /** The sum. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for three floats. */
  public FloatValue evaluate(FloatValue a, FloatValue b, FloatValue c) {
    return a.multiplyAdd(b, c);
  }

  @Override
  protected void verify(Verification check) {
    if (b().getType() instanceof ShapedType) {
      ShapedValues.requireCompatibleShapes(b(), c(), check);
    }
  }
}
