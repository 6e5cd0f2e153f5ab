package dev.irdl.arith;

import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A conversion of a float to another format. */
public abstract class FloatCastOp extends CastOp {
  @Var
  @Like(FloatType.class)
  @interface From {}

  @Var
  @Like(FloatType.class)
  @interface To {}

  /** The liberties that may be taken. */
  @Property
  public abstract Optional<Set<FastMathFlag>> fastmath();

  /** Fails unless a scale is one for all elements of the operand, or has one for each. */
  final void verifyScale(Value scale, Verification check) {
    Type type = scale.getType();
    check.require(
        !(type instanceof ShapedType) || ShapedType.haveCompatibleShapes(type, in().getType()),
        "needs one scale, or one for each element of %s, but has %s",
        in().getType(),
        type);
  }

  /** Returns a float in another type, or null if it would lose anything there. */
  static @Nullable Scalar convertExactly(Scalar in, Type element) {
    FloatFormat target = ((FloatType) element).format();
    FloatValue value = in.floatValue();
    return value.isExactIn(target)
        ? Scalar.of(element, value.convert(target, RoundingMode.HALF_EVEN))
        : null;
  }

  final boolean mayContract() {
    return fastmath().orElse(Set.of()).contains(FastMathFlag.CONTRACT);
  }
}
