package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Gives a value under a new name, to which facts can be attached. */
@OpDef(name = "intr.ssa.copy", traits = Pure.class, format = "$value attr-dict `:` type($value)")
public abstract class SsaCopyOp extends Operation {
  @Var
  @LlvmType
  @interface T {}

  /** The value. */
  @Operand
  @T
  public abstract Value value();

  /** The same value. */
  @Result
  @T
  public abstract Value result();
}
