package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.VectorOf;
import dev.irdl.trait.Pure;

/** Gives the vector whose lanes are 0, 1, 2 and so on. */
@OpDef(name = "intr.stepvector", traits = Pure.class, format = "attr-dict `:` type($result)")
public abstract class StepVectorOp extends Operation {
  /** The vector. */
  @Result
  @VectorOf(SignlessInteger.class)
  public abstract Value result();
}
