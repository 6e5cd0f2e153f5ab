package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.trait.Pure;
import java.util.Set;

/** Flips the sign of a float. */
@OpDef(
    name = "negf",
    traits = Pure.class,
    format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class NegFOp extends Operation {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The float. */
  @Operand
  @T
  public abstract Value operand();

  /** The float with the other sign. */
  @Result
  @T
  public abstract Value result();

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();
}
