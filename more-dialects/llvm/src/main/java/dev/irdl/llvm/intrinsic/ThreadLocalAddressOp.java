package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.trait.Pure;

/** Gives the address of this thread's copy of a global. */
@OpDef(name = "intr.threadlocal.address", traits = Pure.class)
public abstract class ThreadLocalAddressOp extends Operation {
  /** The address of the global. */
  @Operand
  @Pointer
  public abstract Value value();

  /** The address of the copy. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType(Type value) {
    return value;
  }
}
