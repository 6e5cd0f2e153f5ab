package dev.irdl.arith;

import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An addition or a subtraction with one constant operand.
 *
 * @param form where the constant stands
 * @param variable the other operand
 * @param constant the constant
 */
record Offset(Form form, Value variable, Scalar constant) {
  enum Form {
    PLUS_CONSTANT,
    MINUS_CONSTANT,
    CONSTANT_MINUS
  }

  /** Replaces an offset of an offset with one, as {@code (a + 5) - 3} with {@code a + 2}. */
  static boolean merge(OverflowingOp op, Rewriter rewriter) {
    Offset outer = of(op);
    if (outer == null || !(Producers.of(outer.variable) instanceof OverflowingOp source)) {
      return false;
    }
    Offset inner = of(source);
    if (inner == null) {
      return false;
    }
    Form form =
        inner.negates() != outer.negates()
            ? Form.CONSTANT_MINUS
            : inner.form == Form.MINUS_CONSTANT && outer.form == Form.MINUS_CONSTANT
                ? Form.MINUS_CONSTANT
                : Form.PLUS_CONSTANT;
    MergedConstant merged =
        new MergedConstant(
            source,
            op,
            reading -> {
              BigInteger total = outer.apply(inner.apply(BigInteger.ZERO, reading), reading);
              return form == Form.MINUS_CONSTANT ? total.negate() : total;
            });
    Value constant = merged.insert(rewriter);
    OpBuilder<?, ?> replacement =
        switch (form) {
          case PLUS_CONSTANT ->
              Arith.addiBuilder(inner.variable, constant).overflowFlags(merged.flags());
          case MINUS_CONSTANT ->
              Arith.subiBuilder(inner.variable, constant).overflowFlags(merged.flags());
          case CONSTANT_MINUS ->
              Arith.subiBuilder(constant, inner.variable).overflowFlags(merged.flags());
        };
    rewriter.replace(op, replacement.insert(rewriter));
    return true;
  }

  private static @Nullable Offset of(OverflowingOp op) {
    boolean subtracts = op instanceof SubIOp;
    Scalar right = subtracts || op instanceof AddIOp ? Scalar.ofNumber(op.rhs()) : null;
    if (right != null) {
      return new Offset(subtracts ? Form.MINUS_CONSTANT : Form.PLUS_CONSTANT, op.lhs(), right);
    }
    Scalar left = subtracts ? Scalar.ofNumber(op.lhs()) : null;
    return left == null ? null : new Offset(Form.CONSTANT_MINUS, op.rhs(), left);
  }

  private boolean negates() {
    return form == Form.CONSTANT_MINUS;
  }

  private BigInteger apply(BigInteger number, Reading reading) {
    return switch (form) {
      case PLUS_CONSTANT -> number.add(reading.of(constant));
      case MINUS_CONSTANT -> number.subtract(reading.of(constant));
      case CONSTANT_MINUS -> reading.of(constant).subtract(number);
    };
  }
}
