package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/** Sets the bits in which two integers differ. */
@OpDef(name = "xori")
public abstract class XOrIOp extends BitwiseOp {
  /** Returns {@code x} if a value is {@code x ^ -1}, and else null. */
  static @Nullable Value complemented(Value value) {
    return Producers.of(value) instanceof XOrIOp flip
            && Scalar.matches(flip.rhs(), Scalar::isAllOnes)
        ? flip.lhs()
        : null;
  }

  @Override
  Scalar evaluate(Scalar lhs, Scalar rhs) {
    return lhs.xor(rhs);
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
    Fold cancelled = cancel(lhs(), rhs());
    return cancelled.isNone() ? cancel(rhs(), lhs()) : cancelled;
  }

  private static Fold cancel(Value flipped, Value mask) {
    return Producers.of(flipped) instanceof XOrIOp inner ? inner.without(mask) : Fold.none();
  }

  /** {@code !(a < b)} is {@code a >= b}. */
  @Canonicalize
  boolean negateComparison(Rewriter rewriter) {
    if (Producers.of(lhs()) instanceof CmpIOp comparison
        && Scalar.matches(rhs(), Scalar::isAllOnes)) {
      rewriter.replace(
          this,
          Arith.cmpi(
              rewriter, comparison.predicate().negated(), comparison.lhs(), comparison.rhs()));
      return true;
    }
    return false;
  }

  @Override
  IntegerRange range(IntegerRange lhs, IntegerRange rhs) {
    return lhs.xor(rhs);
  }
}
