package example.vec;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Reads one lane. */
@OpDef(name = "get", traits = Pure.class, format = "$pack `[` $index `]` attr-dict `:` type($pack)")
public abstract class GetOp extends Operation {
  @Var
  @interface L {}

  @Operand
  @Param(base = PackType.class, names = "lane", of = L.class)
  public abstract Value pack();

  @Property
  @Range(min = 0)
  public abstract long index();

  @Result
  @L
  public abstract Value lane();

  @Override
  protected void verify(Verification check) {
    long size = ((PackType) pack().getType()).size();
    check.require(index() < size, "reads lane %s of only %s", index(), size);
  }
}
