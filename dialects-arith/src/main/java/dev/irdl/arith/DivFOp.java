package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/** Divides one float by another. */
@OpDef(name = "divf")
public abstract class DivFOp extends FloatBinaryOp {
  @Override
  @Nullable FloatValue evaluate(FloatValue lhs, FloatValue rhs) {
    return rhs.isZero() && !rhs.format().hasNaN() ? null : lhs.divide(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isOne();
  }

  @Canonicalize
  boolean cancelNegations(Rewriter rewriter) {
    return NegFOp.cancelInOperands(this, rewriter);
  }
}
