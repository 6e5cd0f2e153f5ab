package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** Accepts what a predicate of the host program accepts. */
@OpDef(name = "c_pred", format = "$pred ` ` attr-dict")
public abstract class CPredOp extends Operation {
  /**
   * The key to which the program that loads the dialect binds a predicate. MLIR's tools put C++
   * here.
   */
  @Property
  public abstract String pred();

  /** The constraint. */
  @Result
  @Base(AttributeHandleType.class)
  public abstract Value output();
}
