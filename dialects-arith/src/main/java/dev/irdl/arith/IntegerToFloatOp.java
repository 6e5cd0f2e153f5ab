package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.check.SignlessInteger;

/** A conversion of an integer to the nearest float. */
public abstract class IntegerToFloatOp extends CastOp {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(FloatType.class)
  @interface To {}
}
