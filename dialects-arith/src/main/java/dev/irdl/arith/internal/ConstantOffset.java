package dev.irdl.arith.internal;

import dev.irdl.arith.AddIOp;
import dev.irdl.arith.Arith;
import dev.irdl.arith.OverflowingOp;
import dev.irdl.arith.SubIOp;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builtin.fold.Producers;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An addition or a subtraction with one constant operand.
 *
 * @param form where the constant stands
 * @param variable the other operand
 * @param constant the constant
 */
public record ConstantOffset(Form form, Value variable, Scalar constant) {
  enum Form {
    PLUS_CONSTANT,
    MINUS_CONSTANT,
    CONSTANT_MINUS
  }

  /** Replaces an offset of an offset with one, as {@code (a + 5) - 3} with {@code a + 2}. */
  public static boolean merge(OverflowingOp op, Rewriter rewriter) {
    ConstantOffset outer = of(op);
    if (outer == null || !(Producers.of(outer.variable) instanceof OverflowingOp source)) {
      return false;
    }
    ConstantOffset inner = of(source);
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
            signedness -> {
              BigInteger total = outer.apply(inner.apply(BigInteger.ZERO, signedness), signedness);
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

  private static @Nullable ConstantOffset of(OverflowingOp op) {
    boolean subtracts = op instanceof SubIOp;
    Scalar right =
        subtracts || op instanceof AddIOp ? Scalar.from(ConstantLike.valueOf(op.rhs())) : null;
    if (right != null) {
      return new ConstantOffset(
          subtracts ? Form.MINUS_CONSTANT : Form.PLUS_CONSTANT, op.lhs(), right);
    }
    Scalar left = subtracts ? Scalar.from(ConstantLike.valueOf(op.lhs())) : null;
    return left == null ? null : new ConstantOffset(Form.CONSTANT_MINUS, op.rhs(), left);
  }

  private boolean negates() {
    return form == Form.CONSTANT_MINUS;
  }

  private BigInteger apply(BigInteger number, Signedness signedness) {
    return switch (form) {
      case PLUS_CONSTANT -> number.add(signedness.read(constant));
      case MINUS_CONSTANT -> number.subtract(signedness.read(constant));
      case CONSTANT_MINUS -> signedness.read(constant).subtract(number);
    };
  }
}
