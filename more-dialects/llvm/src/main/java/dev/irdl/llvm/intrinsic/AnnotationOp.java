package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Value;

/** Annotates an integer. */
@OpDef(name = "intr.annotation")
public abstract class AnnotationOp extends AnnotationIntrinsic {
  @Var
  @SignlessInteger
  @interface T {}

  /** The integer again. */
  @Result
  @T
  public abstract Value result();
}
