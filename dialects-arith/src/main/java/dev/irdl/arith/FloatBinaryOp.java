package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;
import dev.irdl.trait.Pure;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** Returns the result for two floats, or null if the op must be left to run. */
  abstract @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs);

  @Override
  final @Nullable Scalar evaluate(Scalar lhs, Scalar rhs) {
    FloatValue result = evaluate(lhs.floatValue(), rhs.floatValue());
    return result == null ? null : Scalar.of(lhs.type(), result);
  }
}
