package dev.irdl.irdl;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.HasParent;

/**
 * An op that states a constraint. Its result is a variable: all that it is applied to within one op
 * or attribute must be equal.
 */
@HasParent({TypeOp.class, AttributeOp.class, OperationOp.class})
public abstract class ConstraintOp extends Operation {
  /** The constraint. */
  @Result
  @Base(AttributeHandleType.class)
  public abstract Value output();
}
