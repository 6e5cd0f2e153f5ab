package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import java.util.List;

/** Lists the parameters of a type or an attribute. */
@OpDef(name = "parameters", format = "`` custom<Named>($args, $names) attr-dict")
@HasParent({TypeOp.class, AttributeOp.class})
public abstract class ParametersOp extends MemberListOp {
  /** The constraint on each parameter. */
  @Operand
  @Base(AttributeHandleType.class)
  public abstract List<Value> args();
}
