package example.cmath;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Param;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** The magnitude of a complex number, which has the type of its parts. */
@OpDef(name = "norm", traits = Pure.class, format = "$input attr-dict `:` qualified(type($input))")
public abstract class NormOp extends Operation {
  @Var
  @Real
  @interface E {}

  @Operand
  @Param(base = ComplexType.class, of = E.class)
  public abstract Value input();

  @Result
  @E
  public abstract Value result();
}
