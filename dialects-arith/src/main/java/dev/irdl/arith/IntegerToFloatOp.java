package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.ElementTypes;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.check.SignlessInteger;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.util.Optional;

/** A conversion of an integer to the nearest float. */
abstract class IntegerToFloatOp extends CastOp {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(FloatType.class)
  @interface To {}

  abstract Signedness signedness();

  @Override
  Scalar convert(Scalar in, Type element) {
    return Scalar.of(element, nearest(signedness().read(in)));
  }

  /** Returns whether every integer of the operand's type is also a float of the result's. */
  final boolean isExact() {
    int width = ElementTypes.width(in());
    return ElementTypes.format(out()).hasZero()
        && isExactFor(signedness().minValue(width))
        && isExactFor(signedness().maxValue(width));
  }

  private boolean isExactFor(BigInteger number) {
    return nearest(number).toBigInteger().equals(Optional.of(number));
  }

  private FloatValue nearest(BigInteger number) {
    return FloatValue.ofInteger(ElementTypes.format(out()), number);
  }
}
