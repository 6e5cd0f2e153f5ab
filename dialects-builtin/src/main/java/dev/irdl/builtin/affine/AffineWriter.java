package dev.irdl.builtin.affine;

import dev.irdl.builtin.affine.AffineExpr.Binary;
import dev.irdl.builtin.affine.AffineExpr.Operator;
import java.util.function.BiConsumer;

/** Writes the text of expressions, maps and sets. */
final class AffineWriter {
  private final StringBuilder text = new StringBuilder();
  private final BiConsumer<AffineExpr, StringBuilder> inputWriter;

  /** Writes dimensions and symbols as {@code d0} and {@code s0}. */
  AffineWriter() {
    this((input, text) -> text.append(input));
  }

  /** Leaves each dimension and symbol to a function, which also gets the text so far. */
  AffineWriter(BiConsumer<AffineExpr, StringBuilder> inputWriter) {
    this.inputWriter = inputWriter;
  }

  AffineWriter write(String syntax) {
    text.append(syntax);
    return this;
  }

  AffineWriter inputs(int dimCount, int symbolCount) {
    names('(', 'd', dimCount, ')');
    if (symbolCount > 0) {
      names('[', 's', symbolCount, ']');
    }
    return this;
  }

  private void names(char open, char letter, int count, char close) {
    text.append(open);
    for (int i = 0; i < count; i++) {
      text.append(i == 0 ? "" : ", ").append(letter).append(i);
    }
    text.append(close);
  }

  AffineWriter expression(AffineExpr expr) {
    if (expr instanceof Binary binary) {
      return binary.descend(() -> binary(binary));
    }
    if (expr instanceof AffineExpr.Constant) {
      return write(expr.toString());
    }
    inputWriter.accept(expr, text);
    return this;
  }

  private AffineWriter binary(Binary binary) {
    if (binary.operator() == Operator.ADD) {
      return expression(binary.lhs()).addend(binary.rhs());
    }
    if (binary.operator() == Operator.MUL && Terms.valueOf(binary.rhs()) == -1) {
      return write("-").operand(binary.lhs());
    }
    operand(binary.lhs()).write(" ").write(binary.operator().spelling).write(" ");
    return operand(binary.rhs());
  }

  private AffineWriter operand(AffineExpr expr) {
    return expr instanceof Binary ? write("(").expression(expr).write(")") : expression(expr);
  }

  /** Writes the right side of a sum, as a subtraction where it has a negative constant. */
  private AffineWriter addend(AffineExpr expr) {
    Binary scaled = Terms.withConstant(Operator.MUL, expr);
    long constant = Terms.valueOf(scaled != null ? scaled.rhs() : expr);
    if (constant >= 0 || constant == Terms.NONE) {
      return write(" + ").expression(expr);
    }
    write(" - ");
    if (scaled == null) {
      return write(Long.toString(-constant));
    }
    if (constant < -1) {
      return operand(scaled.lhs()).write(" * ").write(Long.toString(-constant));
    }
    boolean isSum = Terms.as(Operator.ADD, scaled.lhs()) != null;
    return isSum ? operand(scaled.lhs()) : expression(scaled.lhs());
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
