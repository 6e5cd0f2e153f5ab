package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import java.util.List;

/** An op that lists operands or results. */
@OpBase(format = "`` custom<NamedWithVariadicity>($args, $names, $variadicity) attr-dict")
@HasParent(OperationOp.class)
public abstract class ValueListOp extends MemberListOp {
  /** The constraint on each member's types. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> args();

  /** How many values each member holds. */
  @Property
  public abstract VariadicityArrayAttr variadicity();

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    int count = variadicity().values().size();
    check.require(
        count == getOperandCount(),
        "has %s constraints, but %s variadicities",
        getOperandCount(),
        count);
  }
}
