package dev.irdl.builtin.affine;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import dev.irdl.spi.text.DeepStack;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads affine expressions. */
final class AffineReader {
  private static final List<Operator> TIGHT_OPERATORS =
      List.of(Operator.MUL, Operator.FLOOR_DIV, Operator.CEIL_DIV, Operator.MOD);

  private final AttrParser parser;
  private final Inputs inputs;
  private int depth;

  /** How dimensions and symbols are written. */
  interface Inputs {
    /** Reads a dimension or a symbol, or returns null if none is next. */
    @Nullable AffineExpr tryRead();
  }

  AffineReader(AttrParser parser, Inputs inputs) {
    this.parser = parser;
    this.inputs = inputs;
  }

  AffineExpr expression() {
    AffineExpr sum = term();
    while (parser.at("+") || parser.at("-")) {
      boolean adds = parser.at("+");
      parser.expect(adds ? "+" : "-");
      sum = adds ? sum.plus(term()) : sum.minus(term());
    }
    return sum;
  }

  private AffineExpr term() {
    AffineExpr product = operand();
    while (true) {
      int position = parser.position();
      Operator operator = tightOperator();
      if (operator == null) {
        return product;
      }
      AffineExpr rhs = operand();
      try {
        product = operator.apply(product, rhs);
      } catch (InvalidIrException e) {
        throw parser.error(position, e.getMessage());
      }
    }
  }

  private @Nullable Operator tightOperator() {
    for (Operator operator : TIGHT_OPERATORS) {
      if (parser.accept(operator.spelling)) {
        return operator;
      }
    }
    return null;
  }

  private AffineExpr operand() {
    if (parser.peek() == TokenKind.INTEGER) {
      return AffineExpr.constant(parser.integer());
    }
    AffineExpr input = inputs.tryRead();
    if (input != null) {
      return input;
    }
    if (++depth > AffineExpr.MAX_DEPTH) {
      throw Binary.tooDeep();
    }
    AffineExpr nested = depth <= Binary.SHALLOW ? nested() : DeepStack.call(this::nested);
    depth--;
    return nested;
  }

  private AffineExpr nested() {
    if (parser.accept("-")) {
      return operand().times(-1);
    }
    if (!parser.accept("(")) {
      throw parser.expected("an affine expression");
    }
    AffineExpr nested = expression();
    parser.expect(")");
    return nested;
  }

  /** Checks that an expression uses only the inputs that its map or set has. */
  static void requireInputs(int dimCount, int symbolCount, List<AffineExpr> expressions) {
    if (dimCount < 0 || symbolCount < 0) {
      throw new InvalidIrException("the number of dimensions or symbols cannot be negative");
    }
    for (AffineExpr expr : expressions) {
      if (Binary.dimsUsedBy(expr) > dimCount || Binary.symbolsUsedBy(expr) > symbolCount) {
        throw new InvalidIrException(
            expr + " needs more inputs than " + new AffineWriter().inputs(dimCount, symbolCount));
      }
    }
  }
}
