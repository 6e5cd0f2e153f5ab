package example.data;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** The pointer to nothing. */
@OpDef(name = "null", format = "attr-dict `:` qualified(type($pointer))")
public abstract class NullOp extends Operation {
  @Result
  @Base(PointerType.class)
  public abstract Value pointer();
}
