package dev.irdl.builtin.affine;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.spi.text.DeepStack;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An integer expression over dimensions and symbols, such as {@code d0 * 4 + s0}. The operators
 * simplify as MLIR's do, so an expression prints the same in both.
 *
 * <p>They throw {@link InvalidIrException} for what is not affine (a product of dimensions, or a
 * divisor that depends on one), and for an expression more than {@value #MAX_DEPTH} levels deep.
 */
public sealed interface AffineExpr {
  /** How deeply operators can nest, which keeps recursion over an expression safe. */
  int MAX_DEPTH = 1500;

  /** Returns the dimension at a position. */
  static AffineExpr dim(int position) {
    return new Dim(position);
  }

  /** Returns the symbol at a position. */
  static AffineExpr symbol(int position) {
    return new Sym(position);
  }

  /** Returns a constant. */
  static AffineExpr constant(long value) {
    return new Constant(value);
  }

  /** Returns the sum. */
  default AffineExpr plus(AffineExpr other) {
    return Sums.of(this, other);
  }

  /** Returns the sum. */
  default AffineExpr plus(long other) {
    return plus(constant(other));
  }

  /** Returns the difference. */
  default AffineExpr minus(AffineExpr other) {
    return plus(other.times(-1));
  }

  /** Returns the product. */
  default AffineExpr times(AffineExpr other) {
    return Products.of(this, other);
  }

  /** Returns the product. */
  default AffineExpr times(long other) {
    return times(constant(other));
  }

  /** Returns the quotient, rounded down. */
  default AffineExpr floorDiv(AffineExpr divisor) {
    return Products.quotient(Operator.FLOOR_DIV, this, divisor);
  }

  /** Returns the quotient, rounded up. */
  default AffineExpr ceilDiv(AffineExpr divisor) {
    return Products.quotient(Operator.CEIL_DIV, this, divisor);
  }

  /** Returns the remainder, which is not negative. The divisor should be positive. */
  default AffineExpr mod(AffineExpr divisor) {
    return Products.remainder(this, divisor);
  }

  /** Returns whether no dimension occurs. */
  default boolean isSymbolic() {
    return Binary.dimsUsedBy(this) == 0;
  }

  /**
   * Returns this expression with each dimension and symbol replaced by the entry at its position.
   * Constants for all of them evaluate it.
   */
  default AffineExpr substitute(List<AffineExpr> dims, List<AffineExpr> symbols) {
    return reduce(
        leaf -> {
          if (leaf instanceof Dim dim) {
            return dims.get(dim.position());
          }
          return leaf instanceof Sym symbol ? symbols.get(symbol.position()) : leaf;
        },
        (binary, lhs, rhs) -> binary.operator.apply(lhs, rhs));
  }

  /**
   * Computes something from the leaves up, and from left to right.
   *
   * @param leaf gives the outcome for a dimension, a symbol or a constant
   */
  default <T> T reduce(Function<AffineExpr, T> leaf, Combiner<T> combiner) {
    if (this instanceof Binary binary) {
      return binary.descend(
          () ->
              combiner.combine(
                  binary, binary.lhs.reduce(leaf, combiner), binary.rhs.reduce(leaf, combiner)));
    }
    return leaf.apply(this);
  }

  /**
   * Returns this expression as a sum with one term for each dimension, symbol and quotient, and a
   * constant. So {@code (d0 + 2) * 3 - d0} becomes {@code d0 * 2 + 6}. It stays as it is if it has
   * a factor or a divisor that is no constant, or if a number would overflow.
   */
  default AffineExpr flattened() {
    return Flattener.flatten(this);
  }

  /**
   * A step of {@link #reduce}.
   *
   * @param <T> what is computed
   */
  @FunctionalInterface
  interface Combiner<T> {
    /** Returns the outcome for an operator, given those for its operands. */
    T combine(Binary binary, T lhs, T rhs);
  }

  private static void requirePosition(int position) {
    if (position < 0 || position == Integer.MAX_VALUE) {
      throw new InvalidIrException("no dimension or symbol has the position " + position);
    }
  }

  /**
   * A dimension: an input that varies, such as an index.
   *
   * @param position its place among the dimensions
   */
  record Dim(int position) implements AffineExpr {
    /** Checks the position. */
    public Dim {
      requirePosition(position);
    }

    @Override
    public String toString() {
      return "d" + position;
    }
  }

  /**
   * A symbol: an input that is unknown but fixed, such as a size.
   *
   * @param position its place among the symbols
   */
  record Sym(int position) implements AffineExpr {
    /** Checks the position. */
    public Sym {
      requirePosition(position);
    }

    @Override
    public String toString() {
      return "s" + position;
    }
  }

  /**
   * A constant.
   *
   * @param value any number but {@link Long#MIN_VALUE}, which text cannot spell
   */
  record Constant(long value) implements AffineExpr {
    /** Checks the value. */
    public Constant {
      if (value == Long.MIN_VALUE) {
        throw new InvalidIrException("an affine constant must be above " + value);
      }
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** What a {@link Binary} does with its operands. A difference is a sum with a product by -1. */
  enum Operator {
    /** {@code +}. */
    ADD("+"),
    /** {@code *}. */
    MUL("*"),
    /** {@code floordiv}. */
    FLOOR_DIV("floordiv"),
    /** {@code ceildiv}. */
    CEIL_DIV("ceildiv"),
    /** {@code mod}. */
    MOD("mod");

    final String spelling;

    Operator(String spelling) {
      this.spelling = spelling;
    }

    /** Returns the simplified result of this operator. */
    public AffineExpr apply(AffineExpr lhs, AffineExpr rhs) {
      return switch (this) {
        case ADD -> lhs.plus(rhs);
        case MUL -> lhs.times(rhs);
        case FLOOR_DIV -> lhs.floorDiv(rhs);
        case CEIL_DIV -> lhs.ceilDiv(rhs);
        case MOD -> lhs.mod(rhs);
      };
    }
  }

  /**
   * An operator with two operands. It caches its depth, inputs and divisor, so simplifying never
   * walks it.
   */
  final class Binary implements AffineExpr {
    /** The depth up to which recursion is safe on any thread's stack. */
    static final int SHALLOW = 40;

    private final Operator operator;
    private final AffineExpr lhs;
    private final AffineExpr rhs;
    private final int depth;
    private final int dimsUsed;
    private final int symbolsUsed;
    private final int hash;
    final long knownDivisor;

    Binary(Operator operator, AffineExpr lhs, AffineExpr rhs) {
      this.operator = operator;
      this.lhs = lhs;
      this.rhs = rhs;
      this.depth = 1 + Math.max(depthOf(lhs), depthOf(rhs));
      this.dimsUsed = Math.max(dimsUsedBy(lhs), dimsUsedBy(rhs));
      this.symbolsUsed = Math.max(symbolsUsedBy(lhs), symbolsUsedBy(rhs));
      this.hash = (lhs.hashCode() * 8191 + rhs.hashCode()) * 127 + operator.spelling.hashCode();
      this.knownDivisor = Products.knownDivisor(operator, lhs, rhs);
      if (depth > MAX_DEPTH) {
        throw tooDeep();
      }
    }

    static InvalidIrException tooDeep() {
      return new InvalidIrException(
          "an affine expression is nested more than "
              + MAX_DEPTH
              + " levels deep, which is the limit");
    }

    /** Runs a task that recurses into the operands. */
    <T> T descend(Supplier<T> task) {
      return depth <= SHALLOW ? task.get() : DeepStack.call(task);
    }

    private static int depthOf(AffineExpr expr) {
      return expr instanceof Binary binary ? binary.depth : 0;
    }

    /** Returns one more than the greatest position of a dimension. */
    static int dimsUsedBy(AffineExpr expr) {
      if (expr instanceof Binary binary) {
        return binary.dimsUsed;
      }
      return expr instanceof Dim dim ? dim.position() + 1 : 0;
    }

    /** Returns one more than the greatest position of a symbol. */
    static int symbolsUsedBy(AffineExpr expr) {
      if (expr instanceof Binary binary) {
        return binary.symbolsUsed;
      }
      return expr instanceof Sym symbol ? symbol.position() + 1 : 0;
    }

    /** Returns the operator. */
    public Operator operator() {
      return operator;
    }

    /** Returns the left operand. */
    public AffineExpr lhs() {
      return lhs;
    }

    /** Returns the right operand. Where one operand of a sum or product is constant, it is this. */
    public AffineExpr rhs() {
      return rhs;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Binary that
          && hash == that.hash
          && operator == that.operator
          && descend(() -> lhs.equals(that.lhs) && rhs.equals(that.rhs));
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public String toString() {
      return new AffineWriter().expression(this).toString();
    }
  }
}
