package example.start;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.IntegerType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;

/** Adds two integers, and stops at the ends of their range. */
@OpDef(name = "add", traits = Pure.class, format = "$lhs `,` $rhs attr-dict `:` type($sum)")
public abstract class AddOp extends Operation {
  @Var
  @Base(IntegerType.class)
  @interface T {}

  @Operand
  @T
  public abstract Value lhs();

  @Operand
  @T
  public abstract Value rhs();

  @Result
  @T
  public abstract Value sum();

  /** What the op computes on {@code i32}. */
  static int add(int a, int b) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min((long) a + b, Integer.MAX_VALUE));
  }
}
