package dev.irdl.jvm.internal.code;

import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.NOP;

import java.util.List;
import org.objectweb.asm.Type;

/** Makes arithmetic, conversions and array accesses, and folds what is known of integers. */
public final class Exprs {
  private static final Type REFERENCE = Type.getType(Object.class);

  private Exprs() {}

  /** Returns the type that a value has on the operand stack. */
  public static Class<?> onStack(Class<?> type) {
    return type == boolean.class || type == byte.class || type == short.class || type == char.class
        ? int.class
        : type;
  }

  /** Returns how many local slots a type takes. */
  public static int slotsOf(Class<?> type) {
    return type == long.class || type == double.class ? 2 : 1;
  }

  /** Returns the variant for a type of an instruction on {@code int}s, such as {@code IADD}. */
  public static int opcodeFor(Class<?> type, int intOpcode) {
    return (type.isPrimitive() ? Type.getType(type) : REFERENCE).getOpcode(intOpcode);
  }

  /** Applies the variant for the first operand's type of an instruction that cannot throw. */
  public static Expr arithmetic(int intOpcode, Expr... operands) {
    Class<?> type = operands[0].type();
    return instruction(opcodeFor(type, intOpcode), type, true, operands);
  }

  public static Expr instruction(int opcode, Class<?> type, boolean pure, Expr... operands) {
    return Apply.of(new Operator.Instruction(opcode), type, pure, List.of(operands));
  }

  public static Expr plus(Expr lhs, Expr rhs) {
    Long left = Literal.integerOf(lhs);
    Long right = Literal.integerOf(rhs);
    if (left != null && right != null) {
      return Literal.of(lhs.type(), left + right);
    }
    if (Literal.is(lhs, 0)) {
      return rhs;
    }
    return Literal.is(rhs, 0) ? lhs : arithmetic(IADD, lhs, rhs);
  }

  public static Expr minus(Expr lhs, Expr rhs) {
    Long right = Literal.integerOf(rhs);
    return right == null ? arithmetic(ISUB, lhs, rhs) : plus(lhs, Literal.of(rhs.type(), -right));
  }

  public static Expr times(Expr lhs, Expr rhs) {
    Long left = Literal.integerOf(lhs);
    Long right = Literal.integerOf(rhs);
    if (left != null && right != null) {
      return Literal.of(lhs.type(), left * right);
    }
    if (Literal.is(lhs, 1) || (Literal.is(rhs, 0) && lhs.isPure())) {
      return rhs;
    }
    if (Literal.is(rhs, 1) || (Literal.is(lhs, 0) && rhs.isPure())) {
      return lhs;
    }
    return arithmetic(IMUL, lhs, rhs);
  }

  /** Divides integers with {@code IDIV} or {@code IREM}. */
  public static Expr divided(int intOpcode, Expr lhs, Expr rhs) {
    Long left = Literal.integerOf(lhs);
    Long right = Literal.integerOf(rhs);
    boolean safe = right != null && right != 0;
    if (left != null && right != null && safe) {
      return Literal.of(lhs.type(), intOpcode == IDIV ? left / right : left % right);
    }
    return instruction(opcodeFor(lhs.type(), intOpcode), lhs.type(), safe, lhs, rhs);
  }

  /** Converts between primitive types as a cast in Java does. */
  public static Expr convert(Expr value, Class<?> type) {
    if (value.type() == type) {
      return value;
    }
    Long known = Literal.integerOf(value);
    if (known != null) {
      return Literal.of(type, known);
    }
    if (value instanceof Apply widened && widened.is(I2L)) {
      return convert(widened.operand(0), type);
    }
    // The conversions are listed by source and then by target, each in the order of the loads.
    int from = opcodeFor(value.type(), ILOAD) - ILOAD;
    int to = opcodeFor(type, ILOAD) - ILOAD;
    return instruction(I2L + 3 * from + (to > from ? to - 1 : to), type, true, value);
  }

  public static Expr toInt(Expr value) {
    return convert(value, int.class);
  }

  public static Expr toLong(Expr value) {
    return convert(value, long.class);
  }

  /** Returns whether an integer is known to be in the range of an {@code int}. */
  public static boolean isInt(Expr value) {
    return least(value) >= Integer.MIN_VALUE && greatest(value) <= Integer.MAX_VALUE;
  }

  /** Returns a number that an integer is known not to be below. */
  static long least(Expr value) {
    Long known = Literal.integerOf(value);
    if (known != null) {
      return known;
    }
    return isNarrow(value) ? Integer.MIN_VALUE : Long.MIN_VALUE;
  }

  /** Returns a number that an integer is known not to be above. */
  static long greatest(Expr value) {
    Long known = Literal.integerOf(value);
    if (known != null) {
      return known;
    }
    return isNarrow(value) ? Integer.MAX_VALUE : Long.MAX_VALUE;
  }

  private static boolean isNarrow(Expr value) {
    return value.type() == int.class || (value instanceof Apply apply && apply.is(I2L));
  }

  /** Gives a reference another static type, with a check if that is no supertype. */
  public static Expr cast(Expr value, Class<?> type) {
    if (value.type() == onStack(type)) {
      return value;
    }
    boolean widens = type == Object.class;
    return instruction(widens ? NOP : CHECKCAST, type, widens, value);
  }

  public static Expr asObject(Expr value) {
    return cast(value, Object.class);
  }

  public static Expr newArray(Class<?> element, Expr length) {
    return instruction(
        element.isPrimitive() ? NEWARRAY : ANEWARRAY, element.arrayType(), false, length);
  }

  public static Expr element(Expr array, Expr index) {
    Class<?> type = array.type().getComponentType();
    return instruction(opcodeFor(type, IALOAD), type, false, array, index);
  }

  public static Expr setElement(Expr array, Expr index, Expr value) {
    int opcode = opcodeFor(array.type().getComponentType(), IASTORE);
    return instruction(opcode, void.class, false, array, index, value);
  }

  /** Returns a string of any length. One constant holds at most 65,535 bytes, three a character. */
  public static Expr text(String text) {
    if (text.length() <= 0xFFFF / 3) {
      return new Literal(String.class, text);
    }
    int half = text.length() / 2;
    return Calls.virtual(
        text(text.substring(0, half)), "concat", String.class, text(text.substring(half)));
  }
}
