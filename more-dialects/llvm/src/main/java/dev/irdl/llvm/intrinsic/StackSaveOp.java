package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.type.LlvmType;

/** Gives the top of the stack. */
@OpDef(name = "intr.stacksave", format = "attr-dict `:` qualified(type($result))")
public abstract class StackSaveOp extends Operation {
  /** Its address. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type usualPointer() {
    return Llvm.pointerType();
  }
}
