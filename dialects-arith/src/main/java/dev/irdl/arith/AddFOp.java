package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;
import dev.irdl.trait.Commutative;

/** Adds two floats. */
@OpDef(name = "addf", traits = Commutative.class)
public abstract class AddFOp extends FloatBinaryOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.add(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.floatValue().isZero() && rhs.floatValue().isNegative();
  }
}
