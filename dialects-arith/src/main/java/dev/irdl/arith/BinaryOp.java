package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.NoMemoryEffect;

/** An op whose two operands and result have one type. It works on each element by itself. */
@OpBase(traits = NoMemoryEffect.class, format = "$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class BinaryOp extends Operation {
  @Var
  @interface T {}

  /** The first operand. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second operand. */
  @Operand
  @T
  public abstract Value rhs();

  /** The result. */
  @Result
  @T
  public abstract Value result();
}
