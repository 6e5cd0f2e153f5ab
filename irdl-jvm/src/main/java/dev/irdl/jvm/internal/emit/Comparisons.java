package dev.irdl.jvm.internal.emit;

import static dev.irdl.jvm.internal.code.Conditions.either;
import static dev.irdl.jvm.internal.code.Conditions.not;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;

import dev.irdl.arith.CmpFOp;
import dev.irdl.arith.CmpFPredicate;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.builtin.fold.Signedness;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.type.Floating;

/** The predicates of arith and index. */
final class Comparisons {
  private Comparisons() {}

  static Expr ofIntegers(Operation op, CmpIPredicate predicate, Body body) {
    int relation =
        switch (predicate) {
          case EQ -> IFEQ;
          case NE -> IFNE;
          case SLT, ULT -> IFLT;
          case SLE, ULE -> IFLE;
          case SGT, UGT -> IFGT;
          case SGE, UGE -> IFGE;
        };
    Signedness signedness =
        switch (predicate) {
          case ULT, ULE, UGT, UGE -> Signedness.UNSIGNED;
          default -> Signedness.SIGNED;
        };
    return body.integral(op.getOperand(0))
        .compare(body.operand(op, 0), relation, body.operand(op, 1), signedness);
  }

  static Expr ofFloats(CmpFOp op, Body body) {
    return ofFloats(
        op.predicate(), body.floating(op.lhs()), body.get(op.lhs()), body.get(op.rhs()));
  }

  private static Expr ofFloats(CmpFPredicate predicate, Floating type, Expr lhs, Expr rhs) {
    return switch (predicate) {
      case FALSE -> Literal.of(false);
      case TRUE -> Literal.of(true);
      case OEQ -> type.compare(lhs, IFEQ, rhs);
      case UNE -> type.compare(lhs, IFNE, rhs);
      case OGT -> type.compare(lhs, IFGT, rhs);
      case OGE -> type.compare(lhs, IFGE, rhs);
      case OLT -> type.compare(lhs, IFLT, rhs);
      case OLE -> type.compare(lhs, IFLE, rhs);
      case UGT -> not(type.compare(lhs, IFLE, rhs));
      case UGE -> not(type.compare(lhs, IFLT, rhs));
      case ULT -> not(type.compare(lhs, IFGE, rhs));
      case ULE -> not(type.compare(lhs, IFGT, rhs));
      case ONE -> either(type.compare(lhs, IFLT, rhs), type.compare(lhs, IFGT, rhs));
      case UNO -> either(type.isNaN(lhs), type.isNaN(rhs));
      case UEQ -> not(ofFloats(CmpFPredicate.ONE, type, lhs, rhs));
      case ORD -> not(ofFloats(CmpFPredicate.UNO, type, lhs, rhs));
    };
  }
}
