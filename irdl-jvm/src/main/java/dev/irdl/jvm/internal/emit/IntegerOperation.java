package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Calls.pure;
import static dev.irdl.jvm.internal.code.Conditions.both;
import static dev.irdl.jvm.internal.code.Conditions.select;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;

import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.type.Integral;

/** The operations on two integers that arith, index and memref's atomics share. */
enum IntegerOperation {
  ADD(IADD),
  SUBTRACT(ISUB),
  MULTIPLY(IMUL),
  AND(IAND),
  OR(IOR),
  XOR(IXOR),
  SHIFT_LEFT(ISHL),
  SHIFT_RIGHT_SIGNED(ISHR),
  SHIFT_RIGHT_UNSIGNED(IUSHR),
  DIVIDE_SIGNED(IDIV),
  DIVIDE_UNSIGNED(IDIV),
  REMAINDER_SIGNED(IREM),
  REMAINDER_UNSIGNED(IREM),
  CEILING_SIGNED(IADD),
  CEILING_UNSIGNED(IADD),
  FLOOR_SIGNED(ISUB),
  MIN_SIGNED(IFLT),
  MIN_UNSIGNED(IFLT),
  MAX_SIGNED(IFGT),
  MAX_UNSIGNED(IFGT);

  /** The instruction that does the work, or that tells this operation from its kin. */
  private final int opcode;

  private final Signedness signedness =
      name().endsWith("UNSIGNED") ? Signedness.UNSIGNED : Signedness.SIGNED;

  IntegerOperation(int opcode) {
    this.opcode = opcode;
  }

  Expr applyTo(Operation op, Body body) {
    return apply(
        body.code(), body.integral(op.getResult(0)), body.operand(op, 0), body.operand(op, 1));
  }

  /** Takes atoms. */
  Expr apply(Code code, Integral type, Expr lhs, Expr rhs) {
    return switch (this) {
      case ADD, SUBTRACT, MULTIPLY, AND, OR, XOR -> type.apply(opcode, lhs, rhs);
      case SHIFT_LEFT, SHIFT_RIGHT_SIGNED, SHIFT_RIGHT_UNSIGNED -> type.shift(opcode, lhs, rhs);
      case DIVIDE_SIGNED, DIVIDE_UNSIGNED, REMAINDER_SIGNED, REMAINDER_UNSIGNED ->
          type.divide(opcode, lhs, rhs, signedness);
      case CEILING_SIGNED, CEILING_UNSIGNED, FLOOR_SIGNED -> roundedQuotient(code, type, lhs, rhs);
      case MIN_SIGNED, MIN_UNSIGNED, MAX_SIGNED, MAX_UNSIGNED -> extreme(type, lhs, rhs);
    };
  }

  /** Steps from the quotient that was rounded toward zero, if that was the wrong way. */
  private Expr roundedQuotient(Code code, Integral type, Expr lhs, Expr rhs) {
    Expr zero = code.let(type.constant(0));
    Expr quotient = code.let(type.divide(IDIV, lhs, rhs, signedness));
    Expr remainder = code.let(type.divide(IREM, lhs, rhs, signedness));
    Expr steps = type.compare(remainder, IFNE, zero, signedness);
    if (signedness == Signedness.SIGNED) {
      Expr signs = code.let(type.apply(IXOR, remainder, rhs));
      steps = both(steps, type.compare(signs, opcode == IADD ? IFGE : IFLT, zero, signedness));
    }
    return select(steps, type.apply(opcode, quotient, type.constant(1)), quotient);
  }

  private Expr extreme(Integral type, Expr lhs, Expr rhs) {
    if (signedness == Signedness.SIGNED && type.width() > 1 && type.carrier() == int.class) {
      // HotSpot does these without a branch.
      return pure(Math.class, opcode == IFLT ? "min" : "max", int.class, lhs, rhs);
    }
    return select(type.compare(lhs, opcode, rhs, signedness), lhs, rhs);
  }
}
