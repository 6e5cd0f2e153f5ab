package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Gives a value as it is, or some fixed value in place of poison or undef. */
@OpDef(name = "freeze", traits = Pure.class, format = "$value attr-dict `:` type($value)")
public abstract class FreezeOp extends Operation {
  @Var
  @LlvmType
  @interface T {}

  /** The value. */
  @Operand
  @T
  public abstract Value value();

  /** A value that is well defined. */
  @Result
  @T
  public abstract Value result();
}
