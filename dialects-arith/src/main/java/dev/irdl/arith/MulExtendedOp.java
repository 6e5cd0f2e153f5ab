package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.NamesResults;
import dev.irdl.builtin.Like;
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

  abstract Reading reading();

  @Override
  public Fold fold() {
    if (Scalar.is(rhs(), Scalar::isZero)) {
      return Fold.toValues(List.of(rhs(), rhs()));
    }
    return Constants.both(
        Constants.combine(low(), lhs(), rhs(), Scalar::times),
        Constants.combine(high(), lhs(), rhs(), this::highHalf));
  }

  private Scalar highHalf(Scalar lhs, Scalar rhs) {
    return Scalar.of(
        lhs.type(), reading().of(lhs).multiply(reading().of(rhs)).shiftRight(lhs.width()));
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
