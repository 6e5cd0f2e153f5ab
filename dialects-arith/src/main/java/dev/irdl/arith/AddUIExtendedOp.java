package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.PairFolds;
import dev.irdl.assembly.NamesResults;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.I1;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Pure;

/** Adds unsigned integers, and gives the carry as well as the sum. */
@OpDef(
    name = "addui_extended",
    traits = {Pure.class, Commutative.class},
    format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
public abstract class AddUIExtendedOp extends Operation implements NamesResults, Foldable {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The first term. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second term. */
  @Operand
  @T
  public abstract Value rhs();

  /** The sum, wrapped around. */
  @Result
  @T
  public abstract Value sum();

  /** Whether the sum has wrapped around. */
  @Result
  @Like(I1.class)
  public abstract Value overflow();

  @Infer("overflow")
  static Type overflowType(Type sum) {
    return ShapedType.i1SameShape(sum);
  }

  @Override
  public String resultName(int index) {
    return index == 0 ? "sum" : "overflow";
  }

  @Override
  public Fold fold() {
    if (Scalar.matches(rhs(), Scalar::isZero)) {
      return PairFolds.withZero(lhs(), overflow());
    }
    return PairFolds.both(
        Elementwise.fold(sum(), lhs(), rhs(), Scalar::plus),
        Elementwise.fold(
            overflow(), lhs(), rhs(), (a, b) -> Scalar.of(CmpIPredicate.ULT.holds(a.plus(b), a))));
  }

  @Canonicalize
  boolean dropUnusedOverflow(Rewriter rewriter) {
    if (overflow().hasUses()) {
      return false;
    }
    rewriter.replaceAllUses(sum(), Arith.addi(rewriter, lhs(), rhs()));
    rewriter.erase(this);
    return true;
  }
}
