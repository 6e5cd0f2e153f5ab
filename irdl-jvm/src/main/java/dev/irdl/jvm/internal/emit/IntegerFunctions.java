package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Exprs.minus;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Powers;
import dev.irdl.jvm.internal.runtime.WideIntegers;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.math.AbsIOp;
import dev.irdl.math.CountLeadingZerosOp;
import dev.irdl.math.CountTrailingZerosOp;
import dev.irdl.math.CtPopOp;
import dev.irdl.math.IPowIOp;
import dev.irdl.math.IntegerUnaryOp;
import java.math.BigInteger;

/** The ops of the math dialect on integers. */
final class IntegerFunctions {
  private IntegerFunctions() {}

  static Expr abs(AbsIOp op, Body body) {
    Integral type = body.integral(op.result());
    Expr value = body.get(op.operand());
    return type.wrap(
        type.isWide()
            ? virtual(value, "abs", BigInteger.class)
            : pure(Math.class, "abs", type.carrier(), value));
  }

  static Expr leadingZeros(CountLeadingZerosOp op, Body body) {
    Integral type = body.integral(op.result());
    return count(
        type,
        type.isWide()
            ? ofWide("leadingZeros", op, body)
            : minus(ofBits("numberOfLeadingZeros", op, body), Literal.of(type.spareBits())));
  }

  static Expr trailingZeros(CountTrailingZerosOp op, Body body) {
    Integral type = body.integral(op.result());
    return count(
        type,
        type.isWide()
            ? ofWide("trailingZeros", op, body)
            : pure(
                Math.class,
                "min",
                int.class,
                ofBits("numberOfTrailingZeros", op, body),
                Literal.of(type.width())));
  }

  static Expr bitCount(CtPopOp op, Body body) {
    Integral type = body.integral(op.result());
    return count(
        type,
        type.isWide()
            ? virtual(type.read(body.get(op.operand()), Signedness.UNSIGNED), "bitCount", int.class)
            : ofBits("bitCount", op, body));
  }

  private static Expr ofBits(String method, IntegerUnaryOp op, Body body) {
    Integral type = body.integral(op.result());
    return pure(
        type.box(), method, int.class, type.read(body.get(op.operand()), Signedness.UNSIGNED));
  }

  private static Expr ofWide(String method, IntegerUnaryOp op, Body body) {
    Expr width = Literal.of(body.integral(op.result()).width());
    return pure(WideIntegers.class, method, int.class, body.get(op.operand()), width);
  }

  private static Expr count(Integral type, Expr bits) {
    return Integral.INT.resize(bits, type, Signedness.SIGNED);
  }

  static Expr power(IPowIOp op, Body body) {
    Integral type = body.integral(op.result());
    Expr base = body.get(op.lhs());
    Expr exponent = body.get(op.rhs());
    if (type.isWide()) {
      return type.wrap(
          impure(
              Powers.class, "power", BigInteger.class, base, exponent, Literal.of(type.width())));
    }
    Signedness signed = Signedness.SIGNED;
    Expr power =
        impure(
            Powers.class,
            "power",
            long.class,
            type.resize(base, Integral.LONG, signed),
            type.resize(exponent, Integral.LONG, signed));
    return Integral.LONG.resize(power, type, signed);
  }
}
