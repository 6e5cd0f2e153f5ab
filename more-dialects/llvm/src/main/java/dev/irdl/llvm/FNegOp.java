package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.FloatLike;
import dev.irdl.trait.Pure;

/** Flips the sign of a float. */
@OpDef(name = "fneg", traits = Pure.class, format = "$value attr-dict `:` type($result)")
public abstract class FNegOp extends Operation implements HasFastMath {
  @Var
  @FloatLike
  @interface T {}

  /** The float. */
  @Operand
  @T
  public abstract Value value();

  /** Its negation. */
  @Result
  @T
  public abstract Value result();
}
