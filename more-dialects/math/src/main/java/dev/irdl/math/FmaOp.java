package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;

/** Multiplies two floats and adds a third, rounding only once. */
@OpDef(
    name = "fma",
    format = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FmaOp extends FloatOp {
  /** The first factor. */
  @Operand
  @T
  public abstract Value a();

  /** The second factor. */
  @Operand
  @T
  public abstract Value b();

  /** What is added. */
  @Operand
  @T
  public abstract Value c();

  /** The sum. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for three floats. */
  public FloatValue evaluate(FloatValue a, FloatValue b, FloatValue c) {
    return a.multiplyAdd(b, c);
  }
}
