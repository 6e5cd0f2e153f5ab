package dev.irdl.math;

import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.arith.FastMathFlag;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.ir.Operation;
import java.util.Set;

/** An op on floats, or on vectors or tensors of them. */
public abstract class FloatOp extends Operation {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();
}
