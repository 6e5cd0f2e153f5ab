package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Copies a {@code va_list}. */
@OpDef(name = "intr.vacopy", format = "$source `to` $destination attr-dict `:` type(operands)")
public abstract class VaCopyOp extends Operation {
  /** The address of the copy. */
  @Operand
  @Pointer
  public abstract Value destination();

  /** The address of the original. */
  @Operand
  @Pointer
  public abstract Value source();
}
