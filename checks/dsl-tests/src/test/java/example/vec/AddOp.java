package example.vec;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** Adds two vectors, lane by lane. */
@OpDef(
    name = "add",
    traits = {Pure.class, Commutative.class},
    format = "($overflow^)? $lhs `,` $rhs attr-dict `:` type($sum)")
public abstract class AddOp extends Operation {
  @Var
  @Base(PackType.class)
  @interface T {}

  @Operand
  @T
  public abstract Value lhs();

  @Operand
  @T
  public abstract Value rhs();

  @Property(defaultValue = "wrap")
  public abstract Overflow overflow();

  @Result
  @T
  public abstract Value sum();
}
