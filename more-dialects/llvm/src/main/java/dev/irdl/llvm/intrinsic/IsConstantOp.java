package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.trait.Pure;

/** Tells whether the optimizer has found a value to be a constant. */
@OpDef(name = "intr.is.constant", traits = Pure.class)
public abstract class IsConstantOp extends Operation {
  /** The value. */
  @Operand
  @LlvmType
  public abstract Value value();

  /** Whether it has. */
  @Result
  @I1
  public abstract Value result();
}
