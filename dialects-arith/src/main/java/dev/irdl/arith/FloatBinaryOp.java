package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.trait.Pure;
import java.util.Set;

/** A binary op on floats, or on vectors or tensors of them. It rounds to nearest even. */
@OpBase(
    traits = Pure.class,
    format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FloatBinaryOp extends BinaryOp {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();
}
