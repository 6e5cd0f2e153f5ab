package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.check.SignlessInteger;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Tells the optimizer what an integer is likely to be. */
@OpBase(traits = Pure.class)
public abstract class ExpectIntrinsic extends Operation {
  @Var
  @SignlessInteger
  @interface T {}

  /** The integer. */
  @Operand
  @T
  public abstract Value value();

  /** What it is likely to be. */
  @Operand
  @T
  public abstract Value expected();

  /** The integer again. */
  @Result
  @T
  public abstract Value result();
}
