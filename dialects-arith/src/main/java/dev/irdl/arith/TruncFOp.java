package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import java.util.Optional;

/** Rounds a float to a narrower format. */
@OpDef(
    name = "truncf",
    format =
        "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncFOp extends FloatCastOp {
  /** How to round. By default it is to nearest even. */
  @Property(name = "roundingmode")
  public abstract Optional<Rounding> rounding();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() < 0, "narrower than", check);
  }
}
