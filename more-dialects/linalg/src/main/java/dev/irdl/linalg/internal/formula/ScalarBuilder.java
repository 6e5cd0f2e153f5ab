package dev.irdl.linalg.internal.formula;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ComplexType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.linalg.ElementwiseKind;
import dev.irdl.linalg.TypeFn;
import dev.irdl.linalg.internal.ComplexOps;
import dev.irdl.math.MathOps;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Appends arithmetic to a body, and picks each op by the types of its operands. */
public final class ScalarBuilder extends IrBuilder {
  private static final Verification CHECK = Verification.INSTANCE;

  private final boolean signed;

  ScalarBuilder(Block body, TypeFn cast, Location location) {
    super(/* guided= */ false);
    this.signed = cast == TypeFn.CAST_SIGNED;
    moveToEnd(body);
    setLocation(location);
  }

  /** Returns the element type of the output. */
  Type outputType() {
    return block().getArgument(block().getArgumentCount() - 1).getType();
  }

  /**
   * Applies a function.
   *
   * @throws InvalidIrException if it is not defined for the operands' types
   */
  Value apply(ElementwiseKind function, List<Value> operands) {
    Value first = operands.get(0);
    Value last = operands.get(operands.size() - 1);
    Type type = last.getType();
    Value result;
    if (function == ElementwiseKind.SELECT) {
      boolean fits =
          operands.get(1).getType().equals(type)
              && (first.getType().equals(Types.I1)
                  || first.getType().equals(ShapedType.i1SameShape(type)));
      result = fits ? Arith.select(this, first, operands.get(1), last) : null;
    } else if (!first.getType().equals(type)) {
      result = null;
    } else if (type instanceof FloatType) {
      result = onFloats(function, first, last);
    } else if (isInteger(type)) {
      result =
          type.equals(Types.I1)
              ? onBooleans(function, first, last)
              : onIntegers(function, first, last);
    } else {
      result = partOf(type) != null ? onComplexNumbers(function, first, last) : null;
    }
    if (result == null) {
      throw CHECK.error(
          "cannot apply '%s' to %s",
          function.name().toLowerCase(Locale.ROOT), Value.typesOf(operands));
    }
    return result;
  }

  private @Nullable Value onFloats(ElementwiseKind function, Value x, Value y) {
    return switch (function) {
      case EXP -> MathOps.exp(this, x);
      case LOG -> MathOps.log(this, x);
      case ABS -> MathOps.absf(this, x);
      case CEIL -> MathOps.ceil(this, x);
      case FLOOR -> MathOps.floor(this, x);
      case NEGF -> Arith.negf(this, x);
      case RECIPROCAL -> Arith.divf(this, Arith.constant(this, 1, x.getType()), x);
      case ROUND -> MathOps.round(this, x);
      case SQRT -> MathOps.sqrt(this, x);
      case RSQRT -> MathOps.rsqrt(this, x);
      case SQUARE -> Arith.mulf(this, x, x);
      case TANH -> MathOps.tanh(this, x);
      case ERF -> MathOps.erf(this, x);
      case ADD -> Arith.addf(this, x, y);
      case SUB -> Arith.subf(this, x, y);
      case MUL -> Arith.mulf(this, x, y);
      case DIV -> Arith.divf(this, x, y);
      case MAX_SIGNED -> Arith.maximumf(this, x, y);
      case MIN_SIGNED -> Arith.minimumf(this, x, y);
      case POWF -> MathOps.powf(this, x, y);
      case DIV_UNSIGNED, MAX_UNSIGNED, MIN_UNSIGNED, SELECT -> null;
    };
  }

  private @Nullable Value onIntegers(ElementwiseKind function, Value x, Value y) {
    return switch (function) {
      case ADD -> Arith.addi(this, x, y);
      case SUB -> Arith.subi(this, x, y);
      case MUL -> Arith.muli(this, x, y);
      case DIV -> Arith.divsi(this, x, y);
      case DIV_UNSIGNED -> Arith.divui(this, x, y);
      case MAX_SIGNED -> Arith.maxsi(this, x, y);
      case MIN_SIGNED -> Arith.minsi(this, x, y);
      case MAX_UNSIGNED -> Arith.maxui(this, x, y);
      case MIN_UNSIGNED -> Arith.minui(this, x, y);
      default -> null;
    };
  }

  private @Nullable Value onBooleans(ElementwiseKind function, Value x, Value y) {
    return switch (function) {
      case ADD -> Arith.ori(this, x, y);
      case MUL -> Arith.andi(this, x, y);
      case MAX_SIGNED, MIN_SIGNED -> onIntegers(function, x, y);
      default -> null;
    };
  }

  private @Nullable Value onComplexNumbers(ElementwiseKind function, Value x, Value y) {
    return switch (function) {
      case ADD, SUB, MUL, DIV ->
          complex(function.name().toLowerCase(Locale.ROOT), x.getType(), x, y);
      default -> null;
    };
  }

  /** Converts a scalar to the element type of the output. */
  Value convert(Value value) {
    return convert(value, outputType());
  }

  /**
   * Converts a scalar.
   *
   * @throws InvalidIrException if no op does that
   */
  Value convert(Value value, Type to) {
    Type part = partOf(to);
    Value result =
        part == null || value.getType().equals(to) ? toReal(value, to) : toComplex(value, to, part);
    if (result == null) {
      throw CHECK.error("cannot convert %s to %s", value.getType(), to);
    }
    return result;
  }

  private @Nullable Value toReal(Value value, Type to) {
    Type from = value.getType();
    if (from.equals(to)) {
      return value;
    }
    if (from instanceof FloatType source && to instanceof FloatType target) {
      if (source.width() == target.width()) {
        return null;
      }
      return source.width() < target.width()
          ? Arith.extf(this, value, to)
          : Arith.truncf(this, value, to);
    }
    if (isInteger(from) && to instanceof FloatType) {
      return signed ? Arith.sitofp(this, value, to) : Arith.uitofp(this, value, to);
    }
    return isInteger(to) ? toInteger(value, (IntegerType) to) : null;
  }

  private @Nullable Value toInteger(Value value, IntegerType to) {
    Type from = value.getType();
    if (from instanceof FloatType) {
      return signed ? Arith.fptosi(this, value, to) : Arith.fptoui(this, value, to);
    }
    if (!isInteger(from)) {
      return from instanceof IndexType ? Arith.indexCast(this, value, to) : null;
    }
    if (((IntegerType) from).width() > to.width()) {
      return Arith.trunci(this, value, to);
    }
    return signed ? Arith.extsi(this, value, to) : Arith.extui(this, value, to);
  }

  private Value toComplex(Value value, Type to, Type part) {
    Type sourcePart = partOf(value.getType());
    if (sourcePart == null) {
      return complex("create", to, convert(value, part), Arith.constant(this, 0, part));
    }
    Value real = complex("re", sourcePart, value);
    Value imaginary = complex("im", sourcePart, value);
    return complex("create", to, convert(real, part), convert(imaginary, part));
  }

  private Value complex(String name, Type result, Value... operands) {
    return insert(
            ComplexOps.start(name)
                .operands(List.of(operands))
                .resultTypes(List.of(result))
                .location(location())
                .create())
        .getResult(0);
  }

  private static boolean isInteger(Type type) {
    return type instanceof IntegerType integer && integer.isSignless();
  }

  /** Returns the type of a complex number's parts if they are floats, and else null. */
  private static @Nullable Type partOf(Type type) {
    return type instanceof ComplexType complex && complex.elementType() instanceof FloatType part
        ? part
        : null;
  }
}
