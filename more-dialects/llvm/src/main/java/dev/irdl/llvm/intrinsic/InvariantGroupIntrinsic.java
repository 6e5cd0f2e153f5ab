package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Gives a pointer to the same memory, of which the optimizer knows less. */
@OpBase(format = "$address attr-dict `:` qualified(type($address))")
public abstract class InvariantGroupIntrinsic extends Operation {
  @Var
  @Pointer
  @interface T {}

  /** The pointer. */
  @Operand
  @T
  public abstract Value address();

  /** The new pointer. */
  @Result
  @T
  public abstract Value result();
}
