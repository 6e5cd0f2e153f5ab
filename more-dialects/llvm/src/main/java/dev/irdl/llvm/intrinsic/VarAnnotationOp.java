package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.Pointer;

/** Annotates a local variable. */
@OpDef(name = "intr.var.annotation")
public abstract class VarAnnotationOp extends AnnotationIntrinsic {
  @Var
  @Pointer
  @interface T {}

  /** The address of the annotation's arguments, or null. */
  @Operand
  @Text
  public abstract Value arguments();
}
