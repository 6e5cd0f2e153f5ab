package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;

/** Keeps the bits that are set in either integer. */
@OpDef(name = "ori")
public abstract class OrIOp extends BitwiseOp {
  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.or(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  boolean isAbsorbing(Scalar rhs) {
    return rhs.isAllOnes();
  }

  @Override
  Fold simplify() {
    if (lhs().equals(rhs())) {
      return Fold.to(lhs());
    }
    return hasComplementaryOperands() ? Elementwise.foldToSplat(result(), -1) : Fold.none();
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.or(rhs);
  }
}
