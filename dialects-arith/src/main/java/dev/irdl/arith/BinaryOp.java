package dev.irdl.arith;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.fold.Elementwise;
import dev.irdl.builtin.fold.Poison;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.NoMemoryEffect;
import org.jspecify.annotations.Nullable;

/** An op whose two operands and result have one type. It works on each element by itself. */
@OpBase(traits = NoMemoryEffect.class, format = "$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class BinaryOp extends Operation implements Foldable {
  @Var
  @interface T {}

  /** The first operand. */
  @Operand
  @T
  public abstract Value lhs();

  /** The second operand. */
  @Operand
  @T
  public abstract Value rhs();

  /** The result. */
  @Result
  @T
  public abstract Value result();

  /** Returns the result for two numbers, or null if the op must be left to run. */
  abstract @Nullable Scalar evaluate(Scalar lhs, Scalar rhs);

  /** Returns whether a second operand makes the result equal to the first. */
  boolean isIdentity(Scalar rhs) {
    return false;
  }

  /** Returns whether a second operand is the result, whatever the first. */
  boolean isAbsorbing(Scalar rhs) {
    return false;
  }

  /** Returns whether poison in an operand folds the op to poison. In MLIR a shift stays. */
  boolean foldsPoison() {
    return true;
  }

  /** Folds by an identity that needs no constant second operand, such as {@code x - x = 0}. */
  Fold simplify() {
    return Fold.none();
  }

  @Override
  public final Fold fold() {
    Value rhs = rhs();
    Attribute right = ConstantLike.valueOf(rhs);

    Scalar constant = Scalar.fromNumberOrSplat(right);
    if (constant != null && isIdentity(constant)) {
      return Fold.to(lhs());
    }
    if (constant != null && isAbsorbing(constant)) {
      return Fold.to(rhs);
    }
    Fold simpler = simplify();
    if (!simpler.isNone()) {
      return simpler;
    }
    Attribute left = ConstantLike.valueOf(lhs());
    // Few ops have only constant operands, and the others are spared making the lambda.
    boolean folds =
        (left instanceof Poison || right instanceof Poison)
            ? foldsPoison()
            : (left != null && right != null);
    return folds ? Elementwise.fold(result(), lhs(), rhs, this::evaluate) : Fold.none();
  }

  /** Given one operand of this op, folds to the other, as {@code (a + b) - b} does to {@code a}. */
  final Fold without(Value operand) {
    return rhs().equals(operand)
        ? Fold.to(lhs())
        : lhs().equals(operand) ? Fold.to(rhs()) : Fold.none();
  }
}
