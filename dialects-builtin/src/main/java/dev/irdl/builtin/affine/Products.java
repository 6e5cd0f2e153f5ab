package dev.irdl.builtin.affine;

import static dev.irdl.builtin.affine.Terms.NONE;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Constant;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import java.math.BigInteger;

/** Simplifies products, quotients and remainders, by the rules that give MLIR's text. */
final class Products {
  private Products() {}

  static AffineExpr of(AffineExpr lhs, AffineExpr rhs) {
    if (!lhs.isSymbolic() && !rhs.isSymbolic()) {
      throw new InvalidIrException("a product is not affine if both sides hold a dimension");
    }
    long factor = Terms.valueOf(rhs);
    if (factor != NONE && Terms.valueOf(lhs) != NONE) {
      long product = Terms.product(Terms.valueOf(lhs), factor);
      return product == NONE ? new Binary(Operator.MUL, lhs, rhs) : AffineExpr.constant(product);
    }
    if (Terms.isMoreConstant(lhs, rhs)) {
      return rhs.times(lhs);
    }
    if (factor == 0 || factor == 1) {
      return factor == 0 ? rhs : lhs;
    }
    Binary scaled = Terms.withConstant(Operator.MUL, lhs);
    if (scaled != null && factor == NONE) {
      return scaled.lhs().times(rhs).times(scaled.rhs());
    }
    long both = scaled == null ? NONE : Terms.product(Terms.valueOf(scaled.rhs()), factor);
    return scaled != null && both != NONE
        ? scaled.lhs().times(both)
        : Terms.commutative(Operator.MUL, lhs, rhs);
  }

  static AffineExpr quotient(Operator operator, AffineExpr lhs, AffineExpr rhs) {
    long divisor = divisorOf(operator, rhs);
    if (divisor == NONE || divisor == 0) {
      return new Binary(operator, lhs, rhs);
    }
    boolean roundsDown = operator == Operator.FLOOR_DIV;
    if (lhs instanceof Constant constant) {
      long value = constant.value();
      return AffineExpr.constant(
          roundsDown ? Math.floorDiv(value, divisor) : -Math.floorDiv(-value, divisor));
    }
    if (divisor == 1) {
      return lhs;
    }
    Binary scaled = Terms.withConstant(Operator.MUL, lhs);
    if (scaled != null && Terms.valueOf(scaled.rhs()) % divisor == 0) {
      return scaled.lhs().times(Terms.valueOf(scaled.rhs()) / divisor);
    }
    Binary sum = roundsDown ? Terms.as(Operator.ADD, lhs) : null;
    if (sum != null && (divides(divisor, sum.lhs()) || divides(divisor, sum.rhs()))) {
      return sum.descend(() -> sum.lhs().floorDiv(rhs).plus(sum.rhs().floorDiv(rhs)));
    }
    return new Binary(operator, lhs, rhs);
  }

  static AffineExpr remainder(AffineExpr lhs, AffineExpr rhs) {
    long divisor = divisorOf(Operator.MOD, rhs);
    if (divisor < 1) {
      return new Binary(Operator.MOD, lhs, rhs);
    }
    if (lhs instanceof Constant constant) {
      return AffineExpr.constant(Math.floorMod(constant.value(), divisor));
    }
    if (divides(divisor, lhs)) {
      return AffineExpr.constant(0);
    }
    Binary sum = Terms.as(Operator.ADD, lhs);
    if (sum != null && (divides(divisor, sum.lhs()) || divides(divisor, sum.rhs()))) {
      return sum.descend(() -> (divides(divisor, sum.lhs()) ? sum.rhs() : sum.lhs()).mod(rhs));
    }
    Binary inner = Terms.as(Operator.MOD, lhs);
    if (inner != null
        && Terms.valueOf(inner.rhs()) > 0
        && Terms.valueOf(inner.rhs()) % divisor == 0) {
      return inner.descend(() -> inner.lhs().mod(rhs));
    }
    return new Binary(Operator.MOD, lhs, rhs);
  }

  private static long divisorOf(Operator operator, AffineExpr rhs) {
    if (!rhs.isSymbolic()) {
      throw new InvalidIrException(
          "'" + operator.spelling + "' is not affine if its right side holds a dimension");
    }
    return Terms.valueOf(rhs);
  }

  private static boolean divides(long divisor, AffineExpr expr) {
    return knownDivisor(expr) % divisor == 0;
  }

  private static long knownDivisor(AffineExpr expr) {
    if (expr instanceof Binary binary) {
      return binary.knownDivisor;
    }
    return expr instanceof Constant constant ? Math.abs(constant.value()) : 1;
  }

  /** Returns the greatest number that is known to divide the result of an operator. */
  static long knownDivisor(Operator operator, AffineExpr lhs, AffineExpr rhs) {
    long left = knownDivisor(lhs);
    long right = knownDivisor(rhs);
    return switch (operator) {
      case ADD, MOD -> BigInteger.valueOf(left).gcd(BigInteger.valueOf(right)).longValue();
      case MUL -> Terms.product(left, right) == NONE ? left : left * right;
      case FLOOR_DIV, CEIL_DIV ->
          rhs instanceof Constant && right != 0 && left % right == 0 ? left / right : 1;
    };
  }
}
