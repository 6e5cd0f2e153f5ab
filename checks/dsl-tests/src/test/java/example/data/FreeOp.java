package example.data;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** Ends the life of what a pointer points to. */
@OpDef(name = "free")
public abstract class FreeOp extends Operation {
  @Operand
  public abstract Value pointer();
}
