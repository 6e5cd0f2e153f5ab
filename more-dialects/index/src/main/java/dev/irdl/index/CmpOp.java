package dev.irdl.index;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.List;
import java.util.function.BinaryOperator;

/** Compares two indices. */
@OpDef(name = "cmp", traits = Pure.class, format = "`` $pred `(` $lhs `,` $rhs `)` attr-dict")
public abstract class CmpOp extends Operation implements Foldable, HasIntegerRanges {
  /** The question. */
  @Property
  public abstract CmpPredicate pred();

  /** What the question is about. */
  @Operand
  @Index
  public abstract Value lhs();

  /** What that is compared with. */
  @Operand
  @Index
  public abstract Value rhs();

  /** The answer. */
  @Result
  @I1
  public abstract Value result();

  @Override
  public Fold fold() {
    boolean isReflexive = lhs().equals(rhs());
    Scalar right = isReflexive ? Scalar.of(Types.INDEX, 0) : Scalar.match(rhs());
    if (right == null) {
      return Fold.none();
    }
    Scalar left = isReflexive ? right : Scalar.match(lhs());
    BinaryOperator<IntegerRange> test = this::answer;
    if (Producers.of(lhs()) instanceof ExtremeOp extreme && left == null) {
      // A minimum or a maximum with a constant is bounded, whatever its other operand.
      left = Scalar.match(extreme.rhs());
      test =
          (limit, other) ->
              answer(extreme.bound(IntegerRange.full(IntegerType.of(limit.width())), limit), other);
    }
    if (left == null) {
      return Fold.none();
    }
    IntegerRange truth = TargetWidths.onEither(only(left), only(right), test);
    return truth.isConstant() ? Fold.to(IntegerAttr.of(truth.contains(1))) : Fold.none();
  }

  private static IntegerRange only(Scalar index) {
    return IntegerRange.constant(Types.INDEX, index.longValue());
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    return TargetWidths.onEither(ranges.of(lhs()), ranges.of(rhs()), this::answer);
  }

  private IntegerRange answer(IntegerRange lhs, IntegerRange rhs) {
    return pred().toArith().range(lhs, rhs);
  }

  /** {@code a - b == 0} is {@code a == b}. An order would not survive a difference that wraps. */
  @Canonicalize
  boolean compareWithoutSubtracting(Rewriter rewriter) {
    if (pred() != CmpPredicate.EQ && pred() != CmpPredicate.NE) {
      return false;
    }
    for (int side = 0; side < 2; side++) {
      if (Producers.of(getOperand(side)) instanceof SubOp difference
          && Scalar.matches(getOperand(1 - side), Scalar::isZero)) {
        List<Value> terms = List.of(difference.getOperand(side), difference.getOperand(1 - side));
        rewriter.modify(this, () -> replaceOperands(terms));
        return true;
      }
    }
    return false;
  }
}
