package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;

/** Multiplies two floats. */
@OpDef(name = "mulf", traits = Commutative.class)
public abstract class MulFOp extends FloatBinaryOp {
  @Override
  FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return lhs.multiply(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isOne();
  }

  @Override
  boolean isAbsorbing(Scalar rhs) {
    return rhs.floatValue().isZero()
        && fastmath().contains(FastMathFlag.NNAN)
        && fastmath().contains(FastMathFlag.NSZ);
  }

  @Canonicalize
  boolean cancelNegations(Rewriter rewriter) {
    return NegFOp.cancelInOperands(this, rewriter);
  }
}
