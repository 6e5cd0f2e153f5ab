package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.constantOf;
import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Conditions.holdsForFloats;
import static dev.irdl.jvm.internal.code.Exprs.arithmetic;
import static dev.irdl.jvm.internal.code.Exprs.convert;
import static dev.irdl.jvm.internal.code.Exprs.text;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Floats;
import dev.irdl.jvm.internal.runtime.SoftFloats;
import dev.irdl.jvm.internal.runtime.WideIntegers;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/**
 * Floats of one format, and their conversions. An {@code f32} or {@code f64} is Java's own. Any
 * other is computed by {@link FloatValue}, and is held as one if it has more than 64 bits, and else
 * as the integer that has its bits.
 */
public record Floating(FloatFormat format) implements Single {
  public static final Floating DOUBLE = new Floating(FloatFormat.F64);

  @Override
  public Class<?> storage() {
    if (isNative()) {
      return format == FloatFormat.F32 ? float.class : double.class;
    }
    return isWide() ? FloatValue.class : bits().storage();
  }

  public boolean isNative() {
    return format == FloatFormat.F32 || format == FloatFormat.F64;
  }

  public boolean isWide() {
    return format.width() > Long.SIZE;
  }

  /** Returns the integers of the same width. */
  public Integral bits() {
    return new Integral(format.width());
  }

  @Override
  public Expr normalize(Expr stored) {
    if (isWide()) {
      return impure(SoftFloats.class, "inFormat", FloatValue.class, stored, constantOf(format));
    }
    return isNative() ? stored : bits().normalize(stored);
  }

  @Override
  public List<Expr> arbitrary(Code code) {
    return List.of(code.let(constant(0)));
  }

  /** Returns the float nearest to a number. */
  public Expr constant(double value) {
    return constant(FloatValue.of(format, value));
  }

  public Expr constant(FloatValue value) {
    if (isWide()) {
      return fromBits(
          pure(WideIntegers.class, "parse", BigInteger.class, text(value.bits().toString(16))));
    }
    if (format == FloatFormat.F32) {
      return Literal.of(Float.intBitsToFloat((int) value.lowBits()));
    }
    return isNative()
        ? Literal.of(Double.longBitsToDouble(value.lowBits()))
        : bits().constant(value.lowBits());
  }

  public Expr toBits(Expr value) {
    if (isWide()) {
      return bits().fromBig(virtual(value, "bits", BigInteger.class));
    }
    if (format == FloatFormat.F32) {
      return pure(Float.class, "floatToRawIntBits", int.class, value);
    }
    return isNative() ? pure(Double.class, "doubleToRawLongBits", long.class, value) : value;
  }

  public Expr fromBits(Expr bits) {
    if (isWide()) {
      return pure(FloatValue.class, "ofBits", FloatValue.class, constantOf(format), bits);
    }
    if (format == FloatFormat.F32) {
      return pure(Float.class, "intBitsToFloat", float.class, bits);
    }
    return isNative() ? pure(Double.class, "longBitsToDouble", double.class, bits) : bits;
  }

  /** Returns a float as a {@link FloatValue}. */
  public Expr toSoft(Expr value) {
    return isWide()
        ? value
        : pure(
            FloatValue.class,
            "ofBits",
            FloatValue.class,
            constantOf(format),
            toLong(toBits(value)));
  }

  public Expr fromSoft(Expr soft) {
    if (isWide()) {
      return soft;
    }
    return fromBits(
        Integral.LONG.resize(virtual(soft, "lowBits", long.class), bits(), Signedness.SIGNED));
  }

  /** Applies a method of {@link FloatValue} whose parameters and result are of this format. */
  public Expr soft(String method, Expr receiver, Expr... arguments) {
    Expr[] others = Arrays.stream(arguments).map(this::toSoft).toArray(Expr[]::new);
    return fromSoft(virtual(toSoft(receiver), method, FloatValue.class, others));
  }

  /** Applies {@code IADD}, {@code ISUB}, {@code IMUL}, {@code IDIV} or {@code IREM} to floats. */
  public Expr apply(int opcode, Expr lhs, Expr rhs) {
    if (isNative()) {
      return arithmetic(opcode, lhs, rhs);
    }
    String method =
        switch (opcode) {
          case IADD -> "add";
          case ISUB -> "subtract";
          case IMUL -> "multiply";
          case IDIV -> "divide";
          default -> "remainder";
        };
    return soft(method, lhs, rhs);
  }

  /** Calls a method of {@link Math} if the format is Java's, and else one of {@link FloatValue}. */
  public Expr call(String mathMethod, String softMethod, Expr... operands) {
    return isNative()
        ? pure(Math.class, mathMethod, carrier(), operands)
        : soft(softMethod, operands[0], Arrays.copyOfRange(operands, 1, operands.length));
  }

  public Expr abs(Expr value) {
    return withSign("abs", value);
  }

  public Expr copySign(Expr value, Expr sign) {
    return withSign("copySign", value, sign);
  }

  private Expr withSign(String method, Expr... operands) {
    if (isNative()) {
      return pure(Math.class, method, carrier(), operands);
    }
    Expr[] soft = Arrays.stream(operands).map(this::toSoft).toArray(Expr[]::new);
    return fromSoft(pure(SoftFloats.class, method, FloatValue.class, soft));
  }

  /** Compares as Java does: with a NaN, only {@code IFNE} holds. */
  public Expr compare(Expr lhs, int relation, Expr rhs) {
    if (isNative()) {
      return holdsForFloats(lhs, relation, rhs);
    }
    Expr order = pure(SoftFloats.class, "order", float.class, toSoft(lhs), toSoft(rhs));
    return holdsForFloats(order, relation, Literal.of(0f));
  }

  /** Takes an atom. */
  public Expr isNaN(Expr value) {
    return compare(value, IFNE, value);
  }

  /** Converts to another format. */
  public Expr round(Expr value, Floating target, RoundingMode mode) {
    if (format == target.format) {
      return value;
    }
    if (isNative() && target.isNative() && mode == RoundingMode.HALF_EVEN) {
      return convert(value, target.carrier());
    }
    if (mode == RoundingMode.HALF_EVEN && target.isNative() && !isWide()) {
      return convert(virtual(toSoft(value), "toDouble", double.class), target.carrier());
    }
    Expr to = constantOf(target.format);
    return target.fromSoft(
        mode == RoundingMode.HALF_EVEN && isNative()
            ? pure(FloatValue.class, "of", FloatValue.class, to, convert(value, double.class))
            : virtual(toSoft(value), "convert", FloatValue.class, to, constantOf(mode)));
  }

  /** Returns the float nearest to an integer. */
  public Expr fromInteger(Expr value, Integral source, Signedness signedness) {
    if (!isNative() || source.isWide()) {
      Expr big = source.toBig(value, signedness);
      return fromSoft(
          pure(FloatValue.class, "ofInteger", FloatValue.class, constantOf(format), big));
    }
    if (signedness == Signedness.UNSIGNED && source.width() == Long.SIZE) {
      String method = format == FloatFormat.F32 ? "unsignedToFloat" : "unsignedToDouble";
      return pure(Floats.class, method, carrier(), value);
    }
    return convert(source.resize(value, Integral.LONG, signedness), carrier());
  }

  /** Rounds toward zero. A float that does not fit gives some integer, as poison. */
  public Expr toInteger(Expr value, Integral target, Signedness signedness) {
    if (!isNative() || target.isWide()) {
      return target.fromBig(pure(SoftFloats.class, "toInteger", BigInteger.class, toSoft(value)));
    }
    if (signedness == Signedness.SIGNED) {
      return target.wrap(convert(value, target.carrier()));
    }
    Expr whole = pure(Floats.class, "toUnsigned", long.class, convert(value, double.class));
    return Integral.LONG.resize(whole, target, signedness);
  }
}
