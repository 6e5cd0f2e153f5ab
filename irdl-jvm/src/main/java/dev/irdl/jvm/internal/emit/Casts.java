package dev.irdl.jvm.internal.emit;

import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IMUL;

import dev.irdl.arith.BitcastOp;
import dev.irdl.arith.CastOp;
import dev.irdl.arith.ExtUIOp;
import dev.irdl.arith.FPToUIOp;
import dev.irdl.arith.IndexCastUIOp;
import dev.irdl.arith.Rounding;
import dev.irdl.arith.ScalingExtFOp;
import dev.irdl.arith.ScalingTruncFOp;
import dev.irdl.arith.TruncFOp;
import dev.irdl.arith.UIToFPOp;
import dev.irdl.attribute.FloatType;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Value;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.type.Floating;
import dev.irdl.jvm.internal.type.Integral;
import dev.irdl.jvm.internal.type.Single;
import dev.irdl.number.FloatFormat;
import java.math.RoundingMode;
import java.util.Optional;

/** The casts of arith. What one does follows from its two types, but for a few details. */
final class Casts {
  private static final Floating SCALE = new Floating(FloatFormat.F8E8M0FNU);

  private Casts() {}

  static void emit(CastOp op, Body body) {
    Single from = numberOf(op.in(), body);
    Single to = numberOf(op.out(), body);
    Expr value = body.get(op.in());
    Expr result;
    if (op instanceof BitcastOp) {
      Expr bits = from instanceof Floating real ? real.toBits(value) : value;
      result = to instanceof Floating real ? real.fromBits(bits) : bits;
    } else if (from instanceof Floating source) {
      result =
          to instanceof Floating target
              ? round(op, source, target, value, body)
              : source.toInteger(value, (Integral) to, signednessOf(op));
    } else {
      result =
          to instanceof Floating target
              ? target.fromInteger(value, (Integral) from, signednessOf(op))
              : ((Integral) from).resize(value, (Integral) to, signednessOf(op));
    }
    body.set(op.out(), result);
  }

  private static Single numberOf(Value value, Body body) {
    return value.getType() instanceof FloatType ? body.floating(value) : body.integral(value);
  }

  private static Signedness signednessOf(CastOp op) {
    return op instanceof ExtUIOp
            || op instanceof IndexCastUIOp
            || op instanceof UIToFPOp
            || op instanceof FPToUIOp
        ? Signedness.UNSIGNED
        : Signedness.SIGNED;
  }

  private static Expr round(CastOp op, Floating from, Floating to, Expr value, Body body) {
    if (op instanceof ScalingExtFOp scaling) {
      Expr extended = from.round(value, to, RoundingMode.HALF_EVEN);
      return to.apply(IMUL, extended, scaleOf(scaling.scale(), to, body));
    }
    if (op instanceof ScalingTruncFOp scaling) {
      Expr scaled = from.apply(IDIV, value, scaleOf(scaling.scale(), from, body));
      return from.round(scaled, to, modeOf(scaling.rounding()));
    }
    return from.round(
        value, to, modeOf(op instanceof TruncFOp trunc ? trunc.rounding() : Optional.empty()));
  }

  /** Only the exponent of a scale counts. */
  private static Expr scaleOf(Value scale, Floating type, Body body) {
    Floating given = body.floating(scale);
    Expr size = given.abs(body.get(scale));
    return SCALE.round(given.round(size, SCALE, RoundingMode.DOWN), type, RoundingMode.HALF_EVEN);
  }

  private static RoundingMode modeOf(Optional<Rounding> rounding) {
    return switch (rounding.orElse(Rounding.TO_NEAREST_EVEN)) {
      case TO_NEAREST_EVEN -> RoundingMode.HALF_EVEN;
      case TO_NEAREST_AWAY -> RoundingMode.HALF_UP;
      case DOWNWARD -> RoundingMode.FLOOR;
      case UPWARD -> RoundingMode.CEILING;
      case TOWARD_ZERO -> RoundingMode.DOWN;
    };
  }
}
