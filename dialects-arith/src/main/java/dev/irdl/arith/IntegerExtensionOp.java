package dev.irdl.arith;

import dev.irdl.annotation.Var;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.Like;
import dev.irdl.check.SignlessInteger;

/** A conversion of an integer to a wider one. */
public abstract class IntegerExtensionOp extends CastOp {
  @Var
  @Like(SignlessInteger.class)
  @interface From {}

  @Var
  @Like(SignlessInteger.class)
  @interface To {}

  @Override
  protected void verify(Verification check) {
    super.verify(check);
    requireElements(growth() > 0, "wider than", check);
  }
}
