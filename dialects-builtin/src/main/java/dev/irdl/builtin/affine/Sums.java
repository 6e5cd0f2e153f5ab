package dev.irdl.builtin.affine;

import static dev.irdl.builtin.affine.Terms.NONE;

import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import org.jspecify.annotations.Nullable;

/** Simplifies sums. The rules and their order decide the text, so they follow MLIR's. */
final class Sums {
  private Sums() {}

  static AffineExpr of(AffineExpr lhs, AffineExpr rhs) {
    AffineExpr simpler = simplify(lhs, rhs);
    return simpler != null ? simpler : Terms.commutative(Operator.ADD, lhs, rhs);
  }

  private static @Nullable AffineExpr simplify(AffineExpr lhs, AffineExpr rhs) {
    long addend = Terms.valueOf(rhs);
    if (addend != NONE && Terms.valueOf(lhs) != NONE) {
      long sum = Terms.sum(Terms.valueOf(lhs), addend);
      return sum == NONE ? null : AffineExpr.constant(sum);
    }
    if (Terms.isMoreConstant(lhs, rhs)) {
      return of(rhs, lhs);
    }
    if (addend == 0) {
      return lhs;
    }
    Binary shifted = Terms.withConstant(Operator.ADD, lhs);
    if (shifted != null && addend != NONE) {
      long sum = Terms.sum(Terms.valueOf(shifted.rhs()), addend);
      return sum == NONE ? null : shifted.lhs().plus(sum);
    }
    AffineExpr gathered = gatherLikeTerms(lhs, rhs);
    if (gathered != null) {
      return gathered;
    }
    return shifted != null ? shifted.lhs().plus(rhs).plus(shifted.rhs()) : asRemainder(lhs, rhs);
  }

  /** Turns {@code e * a + e * b} into {@code e * (a + b)}. */
  private static @Nullable AffineExpr gatherLikeTerms(AffineExpr lhs, AffineExpr rhs) {
    Binary left = Terms.withConstant(Operator.MUL, lhs);
    Binary right = Terms.withConstant(Operator.MUL, rhs);
    AffineExpr term = left == null ? lhs : left.lhs();
    if (!term.equals(right == null ? rhs : right.lhs())) {
      return null;
    }
    long factor =
        Terms.sum(
            left == null ? 1 : Terms.valueOf(left.rhs()),
            right == null ? 1 : Terms.valueOf(right.rhs()));
    return factor == NONE ? null : term.times(factor);
  }

  /** Turns {@code e - (e floordiv q) * q} into {@code e mod q}. */
  private static @Nullable AffineExpr asRemainder(AffineExpr lhs, AffineExpr rhs) {
    Binary product = Terms.as(Operator.MUL, rhs);
    if (product == null) {
      return null;
    }
    Binary negated =
        Terms.valueOf(product.rhs()) == -1 ? Terms.as(Operator.MUL, product.lhs()) : null;
    Binary quotient = Terms.as(Operator.FLOOR_DIV, (negated != null ? negated : product).lhs());
    if (quotient == null) {
      return null;
    }
    long divisor = Terms.valueOf(quotient.rhs());
    boolean restoresScale =
        negated != null
            ? negated.rhs().equals(quotient.rhs())
            : divisor > 0 && Terms.valueOf(product.rhs()) == -divisor;
    if (restoresScale && lhs.equals(quotient.lhs())) {
      return lhs.mod(quotient.rhs());
    }
    Binary sum = negated == null ? Terms.as(Operator.ADD, lhs) : null;
    if (sum == null) {
      return null;
    }
    AffineExpr tail = simplify(sum.rhs(), rhs);
    return tail == null ? null : sum.lhs().plus(tail);
  }
}
