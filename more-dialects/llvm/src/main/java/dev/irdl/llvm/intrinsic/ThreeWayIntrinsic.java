package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.type.IntegerLike;
import dev.irdl.trait.Pure;

/** Compares two integers, and gives -1, 0 or 1. */
@OpBase(
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class ThreeWayIntrinsic extends Operation {
  @Var
  @IntegerLike
  @interface T {}

  /** The left operand. */
  @Operand
  @T
  public abstract Value lhs();

  /** The right operand. */
  @Operand
  @T
  public abstract Value rhs();

  /** The sign of their difference. */
  @Result
  @IntegerLike
  public abstract Value result();
}
