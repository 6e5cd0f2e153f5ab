package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.attribute.FloatPredicate;
import dev.irdl.llvm.type.FloatLike;

/** Compares floats. */
@OpDef(name = "fcmp")
public abstract class FCmpOp extends Operation implements Comparison, HasFastMath {
  @Var
  @FloatLike
  @interface T {}

  /** How they are compared. */
  @Property
  public abstract FloatPredicate predicate();
}
