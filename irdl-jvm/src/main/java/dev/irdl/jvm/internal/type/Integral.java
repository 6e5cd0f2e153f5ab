package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.invoke;
import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.either;
import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static dev.irdl.jvm.internal.code.Exprs.arithmetic;
import static dev.irdl.jvm.internal.code.Exprs.convert;
import static dev.irdl.jvm.internal.code.Exprs.divided;
import static dev.irdl.jvm.internal.code.Exprs.instruction;
import static dev.irdl.jvm.internal.code.Exprs.minus;
import static dev.irdl.jvm.internal.code.Exprs.plus;
import static dev.irdl.jvm.internal.code.Exprs.toInt;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static java.lang.invoke.MethodType.methodType;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.WideIntegers;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.List;

/**
 * Integers of one width, and their basic operations. One is held with its sign extended, in an
 * {@code int}, a {@code long} or a {@link BigInteger}, except that an {@code i1} is 0 or 1.
 */
public record Integral(int width) implements Single {
  public static final Integral INT = new Integral(Integer.SIZE);
  public static final Integral LONG = new Integral(Long.SIZE);

  @Override
  public Class<?> storage() {
    if (width <= Byte.SIZE) {
      return width == 1 ? boolean.class : byte.class;
    }
    if (width <= Integer.SIZE) {
      return width <= Short.SIZE ? short.class : int.class;
    }
    return isWide() ? BigInteger.class : long.class;
  }

  public boolean isWide() {
    return width > Long.SIZE;
  }

  /** Returns how many bits of a primitive carrier are not the integer's own. */
  public int spareBits() {
    return (width <= Integer.SIZE ? Integer.SIZE : Long.SIZE) - width;
  }

  @Override
  public Expr normalize(Expr stored) {
    return width == 1 || width == Byte.SIZE || width == Short.SIZE ? stored : wrap(stored);
  }

  @Override
  public List<Expr> arbitrary(Code code) {
    return List.of(code.let(constant(0)));
  }

  public Expr constant(long value) {
    return isWide()
        ? pure(BigInteger.class, "valueOf", BigInteger.class, Literal.of(value))
        : Literal.of(carrier(), wrap(value));
  }

  /** Returns what a primitive carrier holds for some bits. */
  public long wrap(long bits) {
    return width <= 1 ? bits & width : bits << -width >> -width;
  }

  /** Drops the bits of a carrier that are beyond the width. */
  public Expr wrap(Expr value) {
    if (isWide()) {
      return wide("wrap", value);
    }
    Long known = Literal.integerOf(value);
    if (known != null) {
      return constant(known);
    }
    Expr spare = Literal.of(spareBits());
    return switch (width) {
      case 0, 1 -> arithmetic(IAND, value, Literal.of(width));
      case Byte.SIZE -> instruction(I2B, int.class, true, value);
      case Short.SIZE -> instruction(I2S, int.class, true, value);
      case Integer.SIZE, Long.SIZE -> value;
      default -> arithmetic(ISHR, arithmetic(ISHL, value, spare), spare);
    };
  }

  /**
   * Returns the number that an integer stands for, in its carrier. An unsigned one that fills the
   * carrier stays as it is.
   */
  public Expr read(Expr value, Signedness signedness) {
    if (width == 1) {
      return signedness == Signedness.SIGNED ? minus(Literal.of(0), value) : value;
    }
    if (signedness == Signedness.SIGNED || fillsCarrier()) {
      return value;
    }
    return isWide() ? wide("unsigned", value) : masked(value);
  }

  private Expr masked(Expr value) {
    long mask = (1L << width) - 1;
    Long known = Literal.integerOf(value);
    return known == null
        ? arithmetic(IAND, value, Literal.of(value.type(), mask))
        : Literal.of(value.type(), known & mask);
  }

  private boolean fillsCarrier() {
    return width == Integer.SIZE || width == Long.SIZE;
  }

  /** Returns the number that an atom stands for, as a {@link BigInteger}. */
  public Expr toBig(Expr value, Signedness signedness) {
    if (isWide()) {
      return read(value, signedness);
    }
    Expr big = pure(BigInteger.class, "valueOf", BigInteger.class, resize(value, LONG, signedness));
    return signedness == Signedness.UNSIGNED && width == Long.SIZE ? wide("unsigned", big) : big;
  }

  /** Returns the low bits of a {@link BigInteger}. */
  public Expr fromBig(Expr big) {
    return wrap(isWide() ? big : convert(virtual(big, "longValue", long.class), carrier()));
  }

  /** Truncates or extends an integer. */
  public Expr resize(Expr value, Integral target, Signedness signedness) {
    if (target.width == width) {
      return value;
    }
    if (isWide() || target.isWide()) {
      return target.fromBig(toBig(value, signedness));
    }
    if (target.width < width) {
      return target.wrap(convert(value, target.carrier()));
    }
    return signedness == Signedness.UNSIGNED && width == Integer.SIZE
        ? masked(toLong(value))
        : convert(read(value, signedness), target.carrier());
  }

  /**
   * Applies {@code IADD}, {@code ISUB}, {@code IMUL}, {@code IAND}, {@code IOR} or {@code IXOR}.
   */
  public Expr apply(int opcode, Expr lhs, Expr rhs) {
    boolean bitwise = opcode == IAND || opcode == IOR || opcode == IXOR;
    if (width == 1 && (opcode == IAND || opcode == IOR)) {
      return opcode == IAND ? both(lhs, rhs) : either(lhs, rhs);
    }
    Expr exact = isWide() ? big(opcode, lhs, rhs) : arithmetic(opcode, lhs, rhs);
    return bitwise ? exact : wrap(exact);
  }

  private static Expr big(int opcode, Expr lhs, Expr rhs) {
    String method =
        switch (opcode) {
          case IADD -> "add";
          case ISUB -> "subtract";
          case IMUL -> "multiply";
          case IDIV -> "divide";
          case IREM -> "remainder";
          case IAND -> "and";
          case IOR -> "or";
          case IXOR -> "xor";
          case ISHL -> "shiftLeft";
          default -> "shiftRight";
        };
    return virtual(lhs, method, BigInteger.class, rhs);
  }

  /** Applies {@code IDIV} or {@code IREM}, which throw for a divisor of zero, to atoms. */
  public Expr divide(int opcode, Expr lhs, Expr rhs, Signedness signedness) {
    if (signedness == Signedness.SIGNED || !fillsCarrier()) {
      Expr dividend = read(lhs, signedness);
      Expr divisor = read(rhs, signedness);
      return wrap(isWide() ? big(opcode, dividend, divisor) : divided(opcode, dividend, divisor));
    }
    Long known = Literal.integerOf(rhs);
    if (known != null && Long.bitCount(known) == 1) {
      return opcode == IDIV
          ? arithmetic(IUSHR, lhs, Literal.of(Long.numberOfTrailingZeros(known)))
          : arithmetic(IAND, lhs, constant(known - 1));
    }
    String method = opcode == IDIV ? "divideUnsigned" : "remainderUnsigned";
    Expr general = impure(box(), method, carrier(), lhs, rhs);
    // Signed division is much quicker, and most numbers are not negative.
    Expr signs = known != null && known > 0 ? lhs : arithmetic(IOR, lhs, rhs);
    return select(holds(signs, IFGE, constant(0)), divided(opcode, lhs, rhs), general);
  }

  /** Applies {@code ISHL}, {@code ISHR} or {@code IUSHR}. */
  public Expr shift(int opcode, Expr value, Expr amount) {
    Expr number = opcode == IUSHR ? read(value, Signedness.UNSIGNED) : value;
    if (isWide()) {
      Expr bits = pure(WideIntegers.class, "shiftAmount", int.class, amount, Literal.of(width));
      return wrap(big(opcode, number, bits));
    }
    Expr shifted = arithmetic(opcode, number, toInt(amount));
    return opcode == ISHR ? shifted : wrap(shifted);
  }

  /** Compares two integers. The relation is a jump such as {@code IFLT}. */
  public Expr compare(Expr lhs, int relation, Expr rhs, Signedness signedness) {
    if (relation == IFEQ || relation == IFNE) {
      return compareNumbers(lhs, relation, rhs);
    }
    if (signedness == Signedness.UNSIGNED && fillsCarrier()) {
      Expr signBit = constant(1L << (width - 1));
      return holds(plus(lhs, signBit), relation, plus(rhs, signBit));
    }
    return compareNumbers(read(lhs, signedness), relation, read(rhs, signedness));
  }

  private Expr compareNumbers(Expr lhs, int relation, Expr rhs) {
    if (!isWide()) {
      return holds(lhs, relation, rhs);
    }
    MethodType type = methodType(int.class, BigInteger.class);
    Expr order = invoke(INVOKEVIRTUAL, BigInteger.class, "compareTo", type, true, lhs, rhs);
    return holds(order, relation, Literal.of(0));
  }

  /** Returns {@link Integer} or {@link Long}, which has the methods for a primitive carrier. */
  public Class<?> box() {
    return width <= Integer.SIZE ? Integer.class : Long.class;
  }

  private Expr wide(String method, Expr value) {
    return pure(WideIntegers.class, method, BigInteger.class, value, Literal.of(width));
  }
}
