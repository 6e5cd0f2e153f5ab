package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.trait.Pure;

/** Counts the zeros at one end of an integer. */
@OpBase(traits = Pure.class)
public abstract class CountZerosIntrinsic extends Operation {
  @Var
  @IntegerLike
  @interface T {}

  /** The integer. */
  @Operand
  @T
  public abstract Value value();

  /** Whether the result is poison if all bits are zero. */
  @Property(name = "is_zero_poison", storage = I1.class)
  public abstract boolean isZeroPoison();

  /** The count. */
  @Result
  @T
  public abstract Value result();
}
