package dev.irdl.jvm;

import dev.irdl.arith.Arith;
import dev.irdl.arith.BitcastOp;
import dev.irdl.arith.ExtFOp;
import dev.irdl.arith.NegFOp;
import dev.irdl.arith.Rounding;
import dev.irdl.arith.ScalingExtFOp;
import dev.irdl.arith.ScalingTruncFOp;
import dev.irdl.arith.TruncFOp;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.index.BinaryOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.math.ClampFOp;
import dev.irdl.math.ClassificationOp;
import dev.irdl.math.FPowIOp;
import dev.irdl.math.FloatBinaryOp;
import dev.irdl.math.FloatUnaryOp;
import dev.irdl.math.FmaOp;
import dev.irdl.math.IPowIOp;
import dev.irdl.math.SincosOp;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What an op means, by its fold. Where that holds back, as MLIR's does, by what it would call. */
final class Folds {
  private Folds() {}

  /**
   * Returns the results of an op whose operands are constants, or nothing if they are undefined.
   */
  static List<Scalar> expected(Operation op, List<Scalar> operands) {
    IrBuilder b = IrBuilder.atEnd(new Block());
    b.captureJavaLocations(false);
    for (int i = 0; i < operands.size(); i++) {
      op.setOperand(i, Arith.constant(b, operands.get(i).toAttribute()));
    }
    List<Scalar> direct = evaluate(op, operands);
    if (direct != null) {
      return direct;
    }
    List<Scalar> results = new ArrayList<>();
    for (Fold.Replacement replacement : op.as(Foldable.class).orElseThrow().fold().replacements()) {
      results.add(
          replacement instanceof Fold.Constant constant
              ? Scalar.from(constant.value())
              : Scalar.match(((Fold.Existing) replacement).value()));
    }
    return results.contains(null) ? List.of() : results;
  }

  private static List<Scalar> evaluate(Operation op, List<Scalar> in) {
    Type type = op.getResult(0).getType();
    if (op instanceof BinaryOp index) {
      return Stream.ofNullable(index.evaluate(in.get(0), in.get(1))).toList();
    } else if (op instanceof dev.irdl.index.CmpOp test) {
      return expected(
          Arith.cmpi(IrBuilder.atEnd(new Block()), test.pred().toArith(), test.lhs(), test.rhs())
              .getDefiningOp(),
          in);
    } else if (op instanceof dev.irdl.index.CastOp cast) {
      return List.of(cast.signedness().resize(in.get(0), type));
    } else if (op instanceof IPowIOp power) {
      return Stream.ofNullable(power.evaluate(in.get(0), in.get(1))).toList();
    } else if (!(in.get(0).type() instanceof FloatType) || op instanceof BitcastOp) {
      return null;
    }
    FloatValue x = in.get(0).floatValue();
    if (op instanceof ClassificationOp test) {
      return List.of(Scalar.of(test.evaluate(x)));
    } else if (op instanceof SincosOp) {
      return Stream.of(StrictMath.sin(x.toDouble()), StrictMath.cos(x.toDouble()))
          .map(value -> Scalar.of(type, FloatValue.of(x.format(), value)))
          .toList();
    }
    FloatValue result = type instanceof FloatType real ? evaluate(op, x, in, real.format()) : null;
    return result == null ? null : List.of(Scalar.of(type, result));
  }

  private static FloatValue evaluate(
      Operation op, FloatValue x, List<Scalar> in, FloatFormat format) {
    if (op instanceof NegFOp && !format.hasSign()) {
      return x.negate();
    } else if (op instanceof FloatUnaryOp unary) {
      return unary.evaluate(x);
    } else if (op instanceof FloatBinaryOp binary) {
      return binary.evaluate(x, in.get(1).floatValue());
    } else if (op instanceof FmaOp fma) {
      return fma.evaluate(x, in.get(1).floatValue(), in.get(2).floatValue());
    } else if (op instanceof ClampFOp clamp) {
      return clamp.evaluate(x, in.get(1).floatValue(), in.get(2).floatValue());
    } else if (op instanceof FPowIOp power) {
      return power.evaluate(x, in.get(1));
    } else if (op instanceof ScalingExtFOp) {
      return FloatValue.of(format, x.toDouble() * in.get(1).floatValue().toDouble());
    } else if (op instanceof ScalingTruncFOp) {
      float scale = (float) in.get(1).floatValue().toDouble();
      float power = Float.isFinite(scale) ? Math.scalb(1f, Math.getExponent(scale)) : Float.NaN;
      return FloatValue.of(format, (float) x.toDouble() / power);
    } else if (op instanceof TruncFOp trunc) {
      List<RoundingMode> modes =
          List.of(
              RoundingMode.HALF_EVEN,
              RoundingMode.FLOOR,
              RoundingMode.CEILING,
              RoundingMode.DOWN,
              RoundingMode.HALF_UP);
      return x.convert(
          format,
          trunc
              .rounding()
              .map(mode -> modes.get(List.of(Rounding.values()).indexOf(mode)))
              .orElse(RoundingMode.HALF_EVEN));
    }
    return op instanceof ExtFOp ? x.convert(format, RoundingMode.HALF_EVEN) : null;
  }
}
