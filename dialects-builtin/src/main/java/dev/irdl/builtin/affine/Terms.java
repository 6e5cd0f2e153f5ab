package dev.irdl.builtin.affine;

import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Constant;
import dev.irdl.builtin.affine.AffineExpr.Dim;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import dev.irdl.builtin.affine.AffineExpr.Sym;
import org.jspecify.annotations.Nullable;

/** Takes expressions apart, and does arithmetic on their constants that never wraps around. */
final class Terms {
  /** Stands for a constant that is not there, or does not fit. No expression holds it. */
  static final long NONE = Long.MIN_VALUE;

  private Terms() {}

  static long valueOf(AffineExpr expr) {
    return expr instanceof Constant constant ? constant.value() : NONE;
  }

  static @Nullable Binary as(Operator operator, AffineExpr expr) {
    return expr instanceof Binary binary && binary.operator() == operator ? binary : null;
  }

  /** Returns the expression if it has this operator and a constant on the right. */
  static @Nullable Binary withConstant(Operator operator, AffineExpr expr) {
    Binary binary = as(operator, expr);
    return binary != null && binary.rhs() instanceof Constant ? binary : null;
  }

  static long sum(long a, long b) {
    long sum = a + b;
    return ((a ^ sum) & (b ^ sum)) < 0 ? NONE : sum;
  }

  static long product(long a, long b) {
    long product = a * b;
    return Math.multiplyHigh(a, b) != product >> 63 ? NONE : product;
  }

  /** Returns whether the operands of a sum or product belong the other way round. */
  static boolean areReversed(AffineExpr lhs, AffineExpr rhs) {
    if (lhs instanceof Dim first && rhs instanceof Dim second) {
      return first.position() > second.position();
    }
    if (lhs instanceof Sym first && rhs instanceof Sym second) {
      return first.position() > second.position();
    }
    return false;
  }

  /** Returns whether the left operand is the more constant one, which belongs on the right. */
  static boolean isMoreConstant(AffineExpr lhs, AffineExpr rhs) {
    return lhs instanceof Constant || (lhs.isSymbolic() && !rhs.isSymbolic());
  }

  static Binary commutative(Operator operator, AffineExpr lhs, AffineExpr rhs) {
    return areReversed(lhs, rhs) ? new Binary(operator, rhs, lhs) : new Binary(operator, lhs, rhs);
  }
}
