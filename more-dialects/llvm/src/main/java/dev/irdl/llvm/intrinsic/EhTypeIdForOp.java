package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.llvm.type.Pointer;

/** Gives the number by which this function's landing pads report a type of exception. */
@OpDef(
    name = "intr.eh.typeid.for",
    format = "$typeInfo attr-dict `:` functional-type(operands, results)")
public abstract class EhTypeIdForOp extends Operation {
  /** The address that stands for the type. */
  @Operand
  @Pointer
  public abstract Value typeInfo();

  /** The number. */
  @Result
  @LlvmType
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  protected static Type resultType() {
    return Types.I32;
  }
}
