package example.cmath;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** Multiplies two complex numbers. */
@OpDef(
    name = "mul",
    traits = {Pure.class, Commutative.class},
    format = "$lhs `,` $rhs attr-dict `:` qualified(type($result))")
public abstract class MulOp extends Operation {
  @Var
  @Base(ComplexType.class)
  @interface T {}

  @Operand
  @T
  public abstract Value lhs();

  @Operand
  @T
  public abstract Value rhs();

  @Result
  @T
  public abstract Value result();
}
