package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.check.SignlessInteger;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A conversion of a float to an integer. A value that does not fit gives poison. */
public abstract class FloatToIntegerOp extends CastOp {
  @Var
  @Like(FloatType.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  abstract Reading reading();

  @Override
  @Nullable BigInteger convert(Scalar in) {
    int width = Shapes.elementWidth(out());
    return in.real().toBigInteger().filter(whole -> reading().fits(whole, width)).orElse(null);
  }
}
