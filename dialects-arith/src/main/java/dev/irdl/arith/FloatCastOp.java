package dev.irdl.arith;

import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import java.util.Optional;
import dev.irdl.annotation.Property;
import java.util.Set;
import dev.irdl.builtin.ShapedType;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;

/** A conversion of a float to another format. */
public abstract class FloatCastOp extends CastOp {
  @Var @Like(FloatType.class) @interface From {}

  @Var @Like(FloatType.class) @interface To {}

  /** The liberties that may be taken. */
  @Property public abstract Optional<Set<FastMathFlag>> fastmath();

  /** Fails unless a scale is one for all elements of the operand, or has one for each. */
  final void verifyScale(Value scale, Verification check) {
    Type type = scale.getType();
    check.require(
        !(type instanceof ShapedType) || Shapes.correspond(type, in().getType()),
        "needs one scale, or one for each element of %s, but has %s", in().getType(), type);
  }
}
