package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.arith.internal.ConstantOffset;
import dev.irdl.arith.internal.OverflowFlags;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;

/** Subtracts one integer from another. */
@OpDef(name = "subi")
public abstract class SubIOp extends OverflowingOp {
  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.minus(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  Fold simplify() {
    if (lhs().equals(rhs())) {
      return Elementwise.foldToSplat(result(), 0);
    }
    return Producers.of(lhs()) instanceof AddIOp sum ? sum.without(rhs()) : Fold.none();
  }

  @Canonicalize
  boolean mergeConstants(Rewriter rewriter) {
    return ConstantOffset.merge(this, rewriter);
  }

  /** {@code (a - b) - a} is {@code 0 - b}. */
  @Canonicalize
  boolean cancelMinuend(Rewriter rewriter) {
    if (!(Producers.of(lhs()) instanceof SubIOp inner && inner.lhs().equals(rhs()))) {
      return false;
    }
    TypedAttr zero = Elementwise.splat(result().getType(), 0);
    if (zero == null) {
      return false;
    }
    var negation = Arith.subiBuilder(Arith.constant(rewriter, zero), inner.rhs());
    rewriter.replace(
        this,
        negation
            .overflowFlags(OverflowFlags.common(overflowFlags(), inner.overflowFlags()))
            .insert(rewriter));
    return true;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.minus(rhs);
  }
}
