package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Annotates the address of a field. */
@OpDef(name = "intr.ptr.annotation")
public abstract class PtrAnnotationOp extends AnnotationIntrinsic {
  @Var
  @Pointer
  @interface T {}

  /** The address of the annotation's arguments, or null. */
  @Operand
  @Text
  public abstract Value arguments();

  /** The address again. */
  @Result
  @T
  public abstract Value result();
}
