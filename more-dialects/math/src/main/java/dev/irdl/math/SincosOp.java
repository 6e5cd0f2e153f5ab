package dev.irdl.math;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.ir.Value;

/** The sine and the cosine of an angle in radians. */
@OpDef(
    name = "sincos",
    format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")
public abstract class SincosOp extends FloatOp implements NamesResults {
  /** The angle. */
  @Operand
  @T
  public abstract Value operand();

  /** What {@code math.sin} gives. */
  @Result
  @T
  public abstract Value sin();

  /** What {@code math.cos} gives. */
  @Result
  @T
  public abstract Value cos();

  @Override
  public String resultName(int index) {
    return index == 0 ? "sin" : "cos";
  }
}
