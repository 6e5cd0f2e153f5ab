package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;

/** Keeps the bits that are set in both integers. */
@OpDef(name = "andi")
public abstract class AndIOp extends BitwiseOp {
  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.and(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isAllOnes();
  }

  @Override
  boolean isAbsorbing(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  Fold simplify() {
    if (lhs().equals(rhs()) || alreadyMasks(lhs(), rhs())) {
      return Fold.to(lhs());
    }
    if (alreadyMasks(rhs(), lhs())) {
      return Fold.to(rhs());
    }
    return hasComplementaryOperands() ? Elementwise.foldToSplat(result(), 0) : Fold.none();
  }

  private static boolean alreadyMasks(Value masked, Value mask) {
    return Producers.of(masked) instanceof AndIOp inner
        && (inner.lhs().equals(mask) || inner.rhs().equals(mask));
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.and(rhs);
  }

  @Override
  boolean keepsFirst(IntegerRange lhs, IntegerRange rhs) {
    long mask = rhs.unsignedMin();
    boolean isLowBits = rhs.isConstant() && (mask & (mask + 1)) == 0;
    return isLowBits && Long.compareUnsigned(lhs.unsignedMax(), mask) <= 0;
  }
}
