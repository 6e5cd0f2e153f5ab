package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.constantOf;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Exprs.convert;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFGE;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.runtime.Floats;
import dev.irdl.jvm.internal.runtime.WideIntegers;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.math.AbsFOp;
import dev.irdl.math.AbsIOp;
import dev.irdl.math.Atan2Op;
import dev.irdl.math.ClampFOp;
import dev.irdl.math.ClassificationOp;
import dev.irdl.math.CopySignOp;
import dev.irdl.math.CountLeadingZerosOp;
import dev.irdl.math.CountTrailingZerosOp;
import dev.irdl.math.CtPopOp;
import dev.irdl.math.ElementaryOp;
import dev.irdl.math.FPowIOp;
import dev.irdl.math.FmaOp;
import dev.irdl.math.IPowIOp;
import dev.irdl.math.IsInfOp;
import dev.irdl.math.IsNaNOp;
import dev.irdl.math.IsNormalOp;
import dev.irdl.math.MathFunctions;
import dev.irdl.math.PowFOp;
import dev.irdl.math.RoundingOp;
import dev.irdl.math.RsqrtOp;
import dev.irdl.math.SincosOp;
import dev.irdl.math.SqrtOp;
import dev.irdl.number.FloatValue;
import java.math.RoundingMode;
import java.util.Set;

/** The math dialect. An elementary function is computed in {@code double}, as its fold does it. */
final class MathEmitters {
  /** The ops whose function {@link Math} has under the same name. The others are the folds' own. */
  private static final Set<String> IN_JDK =
      Set.of(
          "acos", "asin", "atan", "cbrt", "cos", "cosh", "exp", "expm1", "log", "log10", "log1p",
          "sin", "sinh", "tan", "tanh");

  static final Emitters TABLE =
      new Emitters()
          .value(ElementaryOp.class, MathEmitters::elementary)
          .value(Atan2Op.class, (op, body) -> inDouble(op, Math.class, "atan2", body))
          .value(PowFOp.class, (op, body) -> inDouble(op, Floats.class, "pow", body))
          .add(SincosOp.class, MathEmitters::sineAndCosine)
          .value(FPowIOp.class, MathEmitters::floatPower)
          .value(SqrtOp.class, MathEmitters::squareRoot)
          .value(RsqrtOp.class, MathEmitters::reciprocalRoot)
          .value(FmaOp.class, MathEmitters::multiplyAdd)
          .value(RoundingOp.class, MathEmitters::toWhole)
          .value(AbsFOp.class, (op, body) -> body.floating(op.result()).abs(body.operand(op, 0)))
          .value(CopySignOp.class, MathEmitters::copySign)
          .value(ClampFOp.class, MathEmitters::clamp)
          .value(ClassificationOp.class, MathEmitters::classify)
          .value(AbsIOp.class, IntegerFunctions::abs)
          .value(CountLeadingZerosOp.class, IntegerFunctions::leadingZeros)
          .value(CountTrailingZerosOp.class, IntegerFunctions::trailingZeros)
          .value(CtPopOp.class, IntegerFunctions::bitCount)
          .value(IPowIOp.class, IntegerFunctions::power);

  private MathEmitters() {}

  private static Expr elementary(ElementaryOp op, Body body) {
    String name = op.getName().substring("math.".length());
    return inDouble(op, IN_JDK.contains(name) ? Math.class : MathFunctions.class, name, body);
  }

  private static void sineAndCosine(SincosOp op, Body body) {
    body.set(op.sin(), inDouble(op, Math.class, "sin", body));
    body.set(op.cos(), inDouble(op, Math.class, "cos", body));
  }

  private static Expr inDouble(Operation op, Class<?> owner, String method, Body body) {
    Expr[] operands =
        op.getOperands().stream().map(value -> toDouble(value, body)).toArray(Expr[]::new);
    return fromDouble(pure(owner, method, double.class, operands), op, body);
  }

  private static Expr toDouble(Value value, Body body) {
    Floating type = body.floating(value);
    if (type.isWide()) {
      throw new Refusal("cannot run on " + value.getType() + ", since it is computed in f64");
    }
    return type.round(body.get(value), Floating.DOUBLE, RoundingMode.HALF_EVEN);
  }

  private static Expr fromDouble(Expr value, Operation op, Body body) {
    return Floating.DOUBLE.round(value, body.floating(op.getResult(0)), RoundingMode.HALF_EVEN);
  }

  private static Expr floatPower(FPowIOp op, Body body) {
    Integral type = body.integral(op.rhs());
    Expr exponent =
        type.isWide()
            ? pure(WideIntegers.class, "toExponent", long.class, body.get(op.rhs()))
            : type.resize(body.get(op.rhs()), Integral.LONG, Signedness.SIGNED);
    return fromDouble(
        pure(MathFunctions.class, "powi", double.class, toDouble(op.lhs(), body), exponent),
        op,
        body);
  }

  private static Expr squareRoot(Operation op, Body body) {
    Floating type = body.floating(op.getResult(0));
    return type.isNative()
        ? inDouble(op, Math.class, "sqrt", body)
        : type.soft("squareRoot", body.operand(op, 0));
  }

  private static Expr reciprocalRoot(RsqrtOp op, Body body) {
    Floating type = body.floating(op.result());
    return type.apply(IDIV, type.constant(1), squareRoot(op, body));
  }

  private static Expr multiplyAdd(FmaOp op, Body body) {
    return body.floating(op.result())
        .call("fma", "multiplyAdd", body.get(op.a()), body.get(op.b()), body.get(op.c()));
  }

  private static Expr toWhole(RoundingOp op, Body body) {
    Floating type = body.floating(op.result());
    if (!type.isNative()) {
      Expr value = type.toSoft(body.get(op.operand()));
      return type.fromSoft(virtual(value, "roundToWhole", FloatValue.class, constantOf(op.mode())));
    }
    return switch (op.mode()) {
      case CEILING -> inDouble(op, Math.class, "ceil", body);
      case FLOOR -> inDouble(op, Math.class, "floor", body);
      case HALF_EVEN -> inDouble(op, Math.class, "rint", body);
      case HALF_UP -> inDouble(op, MathFunctions.class, "round", body);
      default -> inDouble(op, MathFunctions.class, "trunc", body);
    };
  }

  private static Expr copySign(CopySignOp op, Body body) {
    return body.floating(op.result()).copySign(body.get(op.lhs()), body.get(op.rhs()));
  }

  private static Expr clamp(ClampFOp op, Body body) {
    Floating type = body.floating(op.result());
    Expr below =
        body.code()
            .let(FloatOperation.MINIMUM.apply(type, body.get(op.value()), body.get(op.max())));
    return FloatOperation.MAXIMUM.apply(type, below, body.get(op.min()));
  }

  private static Expr classify(ClassificationOp op, Body body) {
    Floating type = body.floating(op.operand());
    Expr value = body.get(op.operand());
    if (op instanceof IsNaNOp) {
      return type.isNaN(value);
    }
    String method = op instanceof IsInfOp ? "isInfinite" : "isFinite";
    if (!type.isNative()) {
      return virtual(
          type.toSoft(value), op instanceof IsNormalOp ? "isNormal" : method, boolean.class);
    }
    Expr answer = pure(Double.class, method, boolean.class, convert(value, double.class));
    double least = type.carrier() == float.class ? Float.MIN_NORMAL : Double.MIN_NORMAL;
    return op instanceof IsNormalOp
        ? both(answer, type.compare(type.abs(value), IFGE, type.constant(least)))
        : answer;
  }
}
