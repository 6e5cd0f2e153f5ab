package dev.irdl.llvm;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;

/** An op that computes a value from two others of the same type. */
@OpBase(format = "$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class BinaryOp extends Operation {
  @Var
  @interface T {}

  /** The left operand. */
  @Operand
  @T
  public abstract Value lhs();

  /** The right operand. */
  @Operand
  @T
  public abstract Value rhs();

  /** What is computed. */
  @Result
  @T
  public abstract Value result();
}
