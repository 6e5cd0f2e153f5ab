package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;
import java.util.List;

/** Lists the regions of an op. */
@OpDef(name = "regions", format = "`` custom<Named>($args, $names) attr-dict")
@HasParent(OperationOp.class)
public abstract class RegionsOp extends MemberListOp {
  /** The constraint on each region. */
  @Operand
  @Base(RegionHandleType.class)
  public abstract List<Value> args();
}
