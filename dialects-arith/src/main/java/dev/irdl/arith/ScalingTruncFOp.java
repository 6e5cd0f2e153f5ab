package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Value;
import java.util.Optional;

/** Divides a float by a power of two, and rounds it to a narrower format. */
@OpDef(
    name = "scaling_truncf",
    format =
        "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict"
            + " `:` type($in) `,` type($scale) `to` type($out)")
public abstract class ScalingTruncFOp extends FloatCastOp {
  /** The divisor, of which only the exponent counts. */
  @Operand
  @Like(FloatType.class)
  public abstract Value scale();

  /** How to round. By default it is to nearest even. */
  @Property(name = "roundingmode")
  public abstract Optional<Rounding> rounding();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    verifyScale(scale(), check);
    requireElements(growth() < 0, "narrower than", check);
  }
}
