package example.low;

import dev.irdl.annotation.OpDef;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;

/** A branch that gives no way to make a jump. */
@OpDef(name = "fork", format = "$first `,` $second attr-dict")
public abstract class ForkOp extends Operation {
  public abstract Block first();

  public abstract Block second();
}
