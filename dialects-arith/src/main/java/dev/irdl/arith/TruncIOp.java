package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.check.SignlessInteger;
import java.util.Set;

/** Narrows an integer to its low bits. */
@OpDef(
    name = "trunci",
    format = "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncIOp extends CastOp {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  /** The readings under which the value stays the same. */
  @Property
  public abstract Set<OverflowFlag> overflowFlags();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() < 0, "narrower than", check);
  }
}
