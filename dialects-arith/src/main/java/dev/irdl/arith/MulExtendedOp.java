package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.PairFolds;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;
import java.util.List;

/** A multiplication that gives a product of twice the operands' width, in two halves. */
@OpBase(
    traits = {Pure.class, Commutative.class},
    format = "$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class MulExtendedOp extends Operation implements NamesResults, Foldable {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The first factor. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second factor. */
  @Operand
  @T
  public abstract Value rhs();

  /** The low half of the product. */
  @Result
  @T
  public abstract Value low();

  /** The high half of the product. */
  @Result
  @T
  public abstract Value high();

  @Override
  public String resultName(int index) {
    return index == 0 ? "low" : "high";
  }

  abstract Signedness signedness();

  @Override
  public Fold fold() {
    if (Scalar.matches(rhs(), Scalar::isZero)) {
      return Fold.toValues(List.of(rhs(), rhs()));
    }
    return PairFolds.both(
        Elementwise.fold(low(), lhs(), rhs(), Scalar::times),
        Elementwise.fold(high(), lhs(), rhs(), this::highHalf));
  }

  private Scalar highHalf(Scalar lhs, Scalar rhs) {
    return Scalar.of(
        lhs.type(),
        signedness().read(lhs).multiply(signedness().read(rhs)).shiftRight(lhs.width()));
  }

  @Canonicalize
  boolean dropUnusedHighHalf(Rewriter rewriter) {
    if (high().hasUses()) {
      return false;
    }
    rewriter.replaceAllUses(low(), Arith.muli(rewriter, lhs(), rhs()));
    rewriter.erase(this);
    return true;
  }
}
