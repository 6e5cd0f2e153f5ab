package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Value;

/** Converts a float to a wider format, and multiplies it by a power of two. */
@OpDef(
    name = "scaling_extf",
    format =
        "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict"
            + " `:` type($in) `,` type($scale) `to` type($out)")
public abstract class ScalingExtFOp extends FloatCastOp {
  /** The factor, of which only the exponent counts. */
  @Operand
  @Like(FloatType.class)
  public abstract Value scale();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    verifyScale(scale(), check);
    requireElements(growth() > 0, "wider than", check);
  }
}
