package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.check.SignlessInteger;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A conversion of a float to an integer. A value that does not fit gives poison. */
abstract class FloatToIntegerOp extends CastOp {
  @Var
  @Like(FloatType.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  abstract Signedness signedness();

  @Override
  @Nullable Scalar convert(Scalar in, Type element) {
    BigInteger whole = in.floatValue().toBigInteger().orElse(null);
    return whole != null && signedness().fits(whole, Types.bitWidth(element))
        ? Scalar.of(element, whole)
        : null;
  }
}
