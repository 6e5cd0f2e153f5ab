package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.Pointer;

/** Takes the next of a function's extra arguments. */
@OpDef(name = "va_arg", format = "$list attr-dict `:` functional-type($list, $result)")
public abstract class VaArgOp extends Operation {
  /** The address of the {@code va_list}, which moves on. */
  @Operand
  @Pointer
  public abstract Value list();

  /** The argument. */
  @Result
  @LlvmType
  public abstract Value result();
}
