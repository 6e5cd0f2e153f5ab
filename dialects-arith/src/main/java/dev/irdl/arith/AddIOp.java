package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.arith.internal.ConstantOffset;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;

/** Adds two integers. */
@OpDef(name = "addi", traits = Commutative.class)
public abstract class AddIOp extends OverflowingOp {
  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.plus(rhs);
  }

  @Override
  boolean isIdentity(Scalar rhs) {
    return rhs.isZero();
  }

  @Override
  Fold simplify() {
    if (Producers.of(lhs()) instanceof SubIOp difference && difference.rhs().equals(rhs())) {
      return Fold.to(difference.lhs());
    }
    if (Producers.of(rhs()) instanceof SubIOp difference && difference.rhs().equals(lhs())) {
      return Fold.to(difference.lhs());
    }
    return Fold.none();
  }

  @Canonicalize
  boolean mergeConstants(Rewriter rewriter) {
    return ConstantOffset.merge(this, rewriter);
  }

  /** {@code a + b * -1} is {@code a - b}. */
  @Canonicalize
  boolean subtractInsteadOfNegating(Rewriter rewriter) {
    return subtract(lhs(), rhs(), rewriter) || subtract(rhs(), lhs(), rewriter);
  }

  private boolean subtract(Value term, Value negated, Rewriter rewriter) {
    if (Producers.of(negated) instanceof MulIOp product
        && Scalar.matches(product.rhs(), Scalar::isAllOnes)) {
      rewriter.replace(this, Arith.subi(rewriter, term, product.lhs()));
      return true;
    }
    return false;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.plus(rhs);
  }
}
