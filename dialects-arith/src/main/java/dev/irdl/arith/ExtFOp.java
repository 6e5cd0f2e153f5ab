package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.attribute.Verification;

/** Converts a float to a wider format. */
@OpDef(
    name = "extf",
    format = "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)")
public abstract class ExtFOp extends FloatCastOp {
  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() > 0, "wider than", check);
  }
}
