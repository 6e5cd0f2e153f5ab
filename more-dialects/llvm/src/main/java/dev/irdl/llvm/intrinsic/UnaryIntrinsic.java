package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** A function of one value, whose result has the same type. It works on vectors lane by lane. */
@OpBase(
    traits = Pure.class,
    format = "`(` operands `)` attr-dict `:` functional-type(operands, results)")
public abstract class UnaryIntrinsic extends Operation {
  @Var
  @interface T {}

  /** The operand. */
  @Operand
  @T
  public abstract Value value();

  /** What is computed. */
  @Result
  @T
  public abstract Value result();
}
