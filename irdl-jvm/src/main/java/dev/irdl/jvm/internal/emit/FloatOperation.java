package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Conditions.select;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;

import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.type.Floating;

/** The operations on two floats that arith, math and memref's atomics share. */
enum FloatOperation {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  MINIMUM,
  MAXIMUM,
  MIN_NUMBER,
  MAX_NUMBER;

  Expr applyTo(Operation op, Body body) {
    return apply(body.floating(op.getResult(0)), body.operand(op, 0), body.operand(op, 1));
  }

  /** Takes atoms. */
  Expr apply(Floating type, Expr lhs, Expr rhs) {
    return switch (this) {
      case ADD -> type.apply(IADD, lhs, rhs);
      case SUBTRACT -> type.apply(ISUB, lhs, rhs);
      case MULTIPLY -> type.apply(IMUL, lhs, rhs);
      case DIVIDE -> type.apply(IDIV, lhs, rhs);
      case REMAINDER -> type.apply(IREM, lhs, rhs);
      case MINIMUM -> type.call("min", "minimum", lhs, rhs);
      case MAXIMUM -> type.call("max", "maximum", lhs, rhs);
      case MIN_NUMBER -> passingOverNaN(type, type.call("min", "minNum", lhs, rhs), lhs, rhs);
      case MAX_NUMBER -> passingOverNaN(type, type.call("max", "maxNum", lhs, rhs), lhs, rhs);
    };
  }

  private static Expr passingOverNaN(Floating type, Expr extreme, Expr lhs, Expr rhs) {
    return type.isNative()
        ? select(type.isNaN(rhs), lhs, select(type.isNaN(lhs), rhs, extreme))
        : extreme;
  }
}
