package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import java.util.List;

/** A constraint that is made of one or more others. */
@OpBase(format = "`(` $args `)` ` ` attr-dict")
public abstract class CombinatorOp extends ConstraintOp {
  /** The constraints that are combined. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> args();

  @Override
  protected void verify(Verification check) {
    check.require(getOperandCount() > 0, "needs at least one constraint");
  }
}
