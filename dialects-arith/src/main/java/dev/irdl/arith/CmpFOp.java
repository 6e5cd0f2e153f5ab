package dev.irdl.arith;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares two floats, or each pair of elements of two vectors or tensors. */
@OpDef(
    name = "cmpf",
    traits = Pure.class,
    format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
public abstract class CmpFOp extends Operation implements Foldable {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The question. */
  @Property
  public abstract CmpFPredicate predicate();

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

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();

  @Infer("result")
  static Type resultType(Type lhs) {
    return ShapedType.i1SameShape(lhs);
  }

  @Override
  public Fold fold() {
    FloatValue left = constant(lhs());
    FloatValue right = constant(rhs());
    if ((left != null && left.isNaN()) || (right != null && right.isNaN())) {
      return answer(FloatValue.Order.UNORDERED);
    }
    return left == null || right == null ? Fold.none() : answer(left.compare(right));
  }

  @Canonicalize
  boolean compareAsIntegers(Rewriter rewriter) {
    FloatValue bound = constant(rhs());
    return bound != null
        && !bound.isNaN()
        && Producers.of(lhs()) instanceof IntegerToFloatOp conversion
        && IntToFloatComparison.rewrite(this, conversion, bound, rewriter);
  }

  private Fold answer(FloatValue.Order order) {
    return Fold.to(IntegerAttr.of(predicate().holds(order)));
  }

  private static @Nullable FloatValue constant(Value value) {
    return ConstantLike.valueOf(value) instanceof FloatAttr real ? real.value() : null;
  }
}
