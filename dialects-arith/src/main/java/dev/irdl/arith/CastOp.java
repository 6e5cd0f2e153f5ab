package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.ElementTypes;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** An op that converts each element of a value to another type, and keeps the shape. */
@OpBase(traits = Pure.class, format = "$in attr-dict `:` type($in) `to` type($out)")
public abstract class CastOp extends Operation implements Foldable {
  @Var
  @interface From {}

  @Var
  @interface To {}

  /** The value to convert. */
  @Operand
  @From
  public abstract Value in();

  /** The converted value. */
  @Result
  @To
  public abstract Value out();

  @Override
  protected void verify(Verification check) {
    Type from = in().getType();
    Type to = out().getType();
    boolean sameShape =
        from instanceof RankedTensorType tensor
            ? tensor.withElementType(Types.I1).equals(ShapedType.i1SameShape(to))
            : ShapedType.haveCompatibleShapes(from, to);
    if (!sameShape) {
      throw check.error("can change only the type of the elements, but turns %s into %s", from, to);
    }
  }

  /** Returns how many bits each element gains, which is negative if it loses some. */
  final int growth() {
    return ElementTypes.width(out()) - ElementTypes.width(in());
  }

  /** Fails unless a condition on the widths holds, which a phrase such as "wider than" states. */
  final void requireElements(boolean holds, String phrase, Verification check) {
    if (!holds) {
      throw check.error(
          "needs a result %s its operand, but turns %s into %s",
          phrase, in().getType(), out().getType());
    }
  }

  /** Returns a number in the result's element type, or null if the op must be left to run. */
  @Nullable Scalar convert(Scalar in, Type element) {
    return null;
  }

  /**
   * Returns whether converting the source's operand directly gives the same result, as when a
   * truncation follows an extension.
   */
  boolean seesThrough(CastOp source) {
    return false;
  }

  @Override
  public Fold fold() {
    Type type = out().getType();
    if (Producers.of(in()) instanceof CastOp source
        && source.in().getType().equals(type)
        && seesThrough(source)) {
      return Fold.to(source.in());
    }
    if (in().getType().equals(type)) {
      return Fold.to(in());
    }
    // Few operands are constant, and the others are spared making the lambdas.
    if (ConstantLike.valueOf(in()) == null) {
      return Fold.none();
    }
    Type element = ShapedType.elementTypeOrSelf(type);
    return Elementwise.fold(out(), in(), number -> convert(number, element));
  }

  /** Converts another value in place of the operand, and returns true. */
  final boolean convertInstead(Value value, Rewriter rewriter) {
    rewriter.modify(this, () -> setOperand(0, value));
    return true;
  }

  /** Returns the range of an integer once it has the result's width. */
  final IntegerRange resized(IntegerRange range, Signedness signedness) {
    Type type = out().getType();
    return signedness == Signedness.SIGNED ? range.resizeSigned(type) : range.resizeUnsigned(type);
  }
}
