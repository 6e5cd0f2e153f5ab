package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.runtime.WideIntegers;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.trait.ConstantLike;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Constant numbers, of any dialect. */
final class Constants {
  private Constants() {}

  static boolean isNumber(Operation op) {
    return op.getResultCount() == 1
        && numberOf(op) != null
        && requireNonNull(numberOf(op)).type().equals(op.getResult(0).getType());
  }

  private static @Nullable Scalar numberOf(Operation op) {
    return Scalar.from(ConstantLike.valueOf(op.getResult(0)));
  }

  static void emit(Operation op, Body body) {
    Scalar number = numberOf(op);
    if (number == null) {
      throw new Refusal("cannot run, since its value is not a number");
    }
    body.set(op.getResult(0), body.program().constant(number));
  }

  /** Returns what computes a number, which is a literal unless it has more than 64 bits. */
  static Expr of(Scalar number) {
    if (number.type() instanceof FloatType real) {
      return new Floating(real.format()).constant(number.floatValue());
    }
    Integral type = new Integral(number.width());
    return type.isWide()
        ? pure(WideIntegers.class, "parse", BigInteger.class, text(number.signed().toString(16)))
        : type.constant(number.longValue());
  }
}
