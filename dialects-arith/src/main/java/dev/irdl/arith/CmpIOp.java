package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.internal.dataflow.Ranges;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.List;

/** Compares two integers, or each pair of elements of two vectors or tensors. */
@OpDef(
    name = "cmpi",
    traits = Pure.class,
    format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class CmpIOp extends Operation implements HasIntegerRanges, Foldable {
  @Var
  @Like(IntegerOrIndex.class)
  @interface T {}

  /** The question. */
  @Property
  public abstract CmpIPredicate predicate();

  /** What the question is about. */
  @Operand
  @T
  public abstract Value lhs();

  /** What that is compared with. */
  @Operand
  @T
  public abstract Value rhs();

  /** The answer: an {@code i1}, or one for each element. */
  @Result
  public abstract Value result();

  /** Changes the question. */
  public abstract void setPredicate(CmpIPredicate predicate);

  @Infer("result")
  static Type resultType(Type lhs) {
    return ShapedType.i1SameShape(lhs);
  }

  @Override
  public Fold fold() {
    CmpIPredicate predicate = predicate();
    if (lhs().equals(rhs())) {
      return Elementwise.foldToSplat(result(), predicate.holds(0) ? 1 : 0);
    }
    boolean testsForNonZero =
        predicate == CmpIPredicate.NE && Scalar.matches(rhs(), Scalar::isZero);
    if (lhs().getType().equals(result().getType())
        && (testsForNonZero
            || (predicate == CmpIPredicate.EQ && Scalar.matches(rhs(), Scalar::isOne)))) {
      return Fold.to(lhs());
    }
    if (testsForNonZero
        && Producers.of(lhs()) instanceof IntegerExtensionOp widened
        && widened.in().getType().equals(result().getType())) {
      return Fold.to(widened.in());
    }
    // Few operands are constant, and the others are spared making the lambda. As in MLIR, a
    // comparison with poison stays.
    return ConstantLike.valueOf(lhs()) instanceof TypedAttr && Poison.match(rhs()) == null
        ? Elementwise.fold(result(), lhs(), rhs(), (a, b) -> Scalar.of(predicate.holds(a, b)))
        : Fold.none();
  }

  @Canonicalize
  boolean moveConstantToTheRight(Rewriter rewriter) {
    if (ConstantLike.valueOf(lhs()) == null || ConstantLike.valueOf(rhs()) != null) {
      return false;
    }
    rewriter.modify(
        this,
        () -> {
          setPredicate(predicate().swapped());
          replaceOperands(List.of(rhs(), lhs()));
        });
    return true;
  }

  /** Integers that were widened alike are equal exactly if they were before. */
  @Canonicalize
  boolean compareBeforeExtending(Rewriter rewriter) {
    if (Producers.of(lhs()) instanceof IntegerExtensionOp left
        && Producers.of(rhs()) instanceof IntegerExtensionOp right
        && left.isLike(right)
        && predicate().isEquality()) {
      rewriter.replace(this, Arith.cmpi(rewriter, predicate(), left.in(), right.in()));
      return true;
    }
    return false;
  }

  @Override
  public IntegerRange rangeOf(Value result, Ranges ranges) {
    return predicate().range(ranges.of(lhs()), ranges.of(rhs()));
  }
}
