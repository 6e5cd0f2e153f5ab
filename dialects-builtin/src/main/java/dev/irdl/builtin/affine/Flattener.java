package dev.irdl.builtin.affine;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Rewrites an expression as a linear combination. A quotient counts as one more unknown, and {@code
 * e mod c} as {@code e - (e floordiv c) * c}.
 *
 * <p>A combination maps each column to its coefficient. The order of the columns is that of MLIR's
 * text: dimensions, symbols, quotients as they are met, and the constant.
 */
final class Flattener {
  private static final long SYMBOLS = 1L << 32;
  private static final long QUOTIENTS = 2L << 32;
  private static final long CONSTANT = Long.MAX_VALUE;

  private final List<AffineExpr> quotients = new ArrayList<>();
  private final Map<AffineExpr, Long> columns = new HashMap<>();

  private Flattener() {}

  static AffineExpr flatten(AffineExpr expr) {
    if (!(expr instanceof Binary)
        || !expr.reduce(leaf -> true, (op, lhs, rhs) -> lhs && rhs && isLinear(op))) {
      return expr;
    }
    try {
      Flattener flattener = new Flattener();
      return flattener.toExpr(expr.reduce(Flattener::leaf, flattener::combine));
    } catch (ArithmeticException | InvalidIrException tooLarge) {
      return expr;
    }
  }

  private static boolean isLinear(Binary binary) {
    return switch (binary.operator()) {
      case ADD -> true;
      case MUL -> binary.rhs() instanceof AffineExpr.Constant;
      case FLOOR_DIV, CEIL_DIV, MOD -> Terms.valueOf(binary.rhs()) > 0;
    };
  }

  private static Map<Long, Long> leaf(AffineExpr leaf) {
    if (leaf instanceof AffineExpr.Dim dim) {
      return term(dim.position(), 1);
    }
    return leaf instanceof AffineExpr.Sym symbol
        ? term(SYMBOLS + symbol.position(), 1)
        : term(CONSTANT, Terms.valueOf(leaf));
  }

  private static Map<Long, Long> term(long column, long coefficient) {
    return new TreeMap<>(Map.of(column, coefficient));
  }

  private Map<Long, Long> combine(Binary binary, Map<Long, Long> lhs, Map<Long, Long> rhs) {
    long constant = Terms.valueOf(binary.rhs());
    return switch (binary.operator()) {
      case ADD -> add(lhs, rhs);
      case MUL -> scale(lhs, constant);
      case FLOOR_DIV, CEIL_DIV -> divide(binary.operator(), lhs, constant);
      case MOD -> add(scale(divide(Operator.FLOOR_DIV, lhs, constant), -constant), lhs);
    };
  }

  private static Map<Long, Long> add(Map<Long, Long> sum, Map<Long, Long> addend) {
    addend.forEach((column, coefficient) -> sum.merge(column, coefficient, Math::addExact));
    return sum;
  }

  private static Map<Long, Long> scale(Map<Long, Long> sum, long factor) {
    sum.replaceAll((column, coefficient) -> Math.multiplyExact(coefficient, factor));
    return sum;
  }

  private Map<Long, Long> divide(Operator operator, Map<Long, Long> dividend, long divisor) {
    long common =
        dividend.values().stream()
            .map(BigInteger::valueOf)
            .reduce(BigInteger.valueOf(divisor), BigInteger::gcd)
            .longValue();
    Map<Long, Long> reduced = new TreeMap<>(dividend);
    reduced.replaceAll((column, coefficient) -> coefficient / common);
    if (common == divisor) {
      return reduced;
    }
    AffineExpr quotient = operator.apply(toExpr(reduced), AffineExpr.constant(divisor / common));
    long column = columns.computeIfAbsent(quotient, unseen -> QUOTIENTS + quotients.size());
    if (column == QUOTIENTS + quotients.size()) {
      quotients.add(quotient);
    }
    return term(column, 1);
  }

  private AffineExpr toExpr(Map<Long, Long> terms) {
    AffineExpr sum = AffineExpr.constant(0);
    for (Map.Entry<Long, Long> term : terms.entrySet()) {
      if (term.getValue() != 0) {
        sum = sum.plus(unknown(term.getKey()).times(term.getValue()));
      }
    }
    return sum;
  }

  private AffineExpr unknown(long column) {
    if (column >= QUOTIENTS) {
      return column == CONSTANT
          ? AffineExpr.constant(1)
          : quotients.get((int) (column - QUOTIENTS));
    }
    return column >= SYMBOLS
        ? AffineExpr.symbol((int) (column - SYMBOLS))
        : AffineExpr.dim((int) column);
  }
}
