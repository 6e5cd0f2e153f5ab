package dev.irdl.arith;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.arith.internal.ElementTypes;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.Like;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Pure;
import java.util.List;
import java.util.Set;

/** Flips the sign of a float. */
@OpDef(
    name = "negf",
    traits = Pure.class,
    format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class NegFOp extends Operation implements Foldable {
  @Var
  @Like(FloatType.class)
  @interface T {}

  /** The float. */
  @Operand
  @T
  public abstract Value operand();

  /** The float with the other sign. */
  @Result
  @T
  public abstract Value result();

  /** The liberties that may be taken. */
  @Property
  public abstract Set<FastMathFlag> fastmath();

  @Override
  public Fold fold() {
    if (!hasSign()) {
      return Fold.none();
    }
    return Producers.of(operand()) instanceof NegFOp inner
        ? Fold.to(inner.operand())
        : Elementwise.fold(
            result(), operand(), scalar -> Scalar.of(scalar.type(), scalar.floatValue().negate()));
  }

  /** Drops the negations of both operands of a multiplication or a division. */
  static boolean cancelInOperands(FloatBinaryOp op, Rewriter rewriter) {
    if (Producers.of(op.lhs()) instanceof NegFOp left
        && Producers.of(op.rhs()) instanceof NegFOp right
        && left.hasSign()) {
      rewriter.modify(op, () -> op.replaceOperands(List.of(left.operand(), right.operand())));
      return true;
    }
    return false;
  }

  private boolean hasSign() {
    return ElementTypes.format(result()).hasSign();
  }
}
