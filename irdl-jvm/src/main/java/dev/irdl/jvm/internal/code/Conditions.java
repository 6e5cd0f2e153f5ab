package dev.irdl.jvm.internal.code;

import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.NOP;

import java.util.List;

/** Makes and uses truth values, which are the {@code int}s 1 and 0. */
public final class Conditions {
  private Conditions() {}

  /** Compares two integers. The relation is a jump such as {@code IFLT}. */
  public static Expr holds(Expr lhs, int relation, Expr rhs) {
    if (lhs.isPure() && rhs.isPure()) {
      boolean same = lhs.isAtom() && lhs.equals(rhs);
      boolean mayBeLess = !same && Exprs.least(lhs) < Exprs.greatest(rhs);
      boolean mayBeGreater = !same && Exprs.greatest(lhs) > Exprs.least(rhs);
      boolean mayBeEqual =
          Exprs.least(lhs) <= Exprs.greatest(rhs) && Exprs.greatest(lhs) >= Exprs.least(rhs);
      int possible = (mayBeLess ? 4 : 0) | (mayBeEqual ? 2 : 0) | (mayBeGreater ? 1 : 0);
      int accepted = possible & outcomesOf(relation);
      if (accepted == 0 || accepted == possible) {
        return Literal.of(accepted != 0);
      }
    }
    return Exprs.isInt(lhs) && Exprs.isInt(rhs)
        ? comparison(Exprs.toInt(lhs), relation, NOP, Exprs.toInt(rhs))
        : comparison(lhs, relation, LCMP, rhs);
  }

  /** Returns a bit each for less, equal and greater. */
  private static int outcomesOf(int relation) {
    return switch (relation) {
      case IFLT -> 0b100;
      case IFLE -> 0b110;
      case IFEQ -> 0b010;
      case IFNE -> 0b101;
      case IFGE -> 0b011;
      default -> 0b001;
    };
  }

  /** Compares two floats as Java does: with a NaN, only {@code IFNE} holds. */
  public static Expr holdsForFloats(Expr lhs, int relation, Expr rhs) {
    int opcode = lhs.type() == float.class ? FCMPL : DCMPL;
    boolean nanIsGreater = relation == IFLT || relation == IFLE;
    return comparison(lhs, relation, nanIsGreater ? opcode + 1 : opcode, rhs);
  }

  private static Expr comparison(Expr lhs, int relation, int opcode, Expr rhs) {
    return Apply.of(new Operator.Comparison(relation, opcode), int.class, true, List.of(lhs, rhs));
  }

  public static Expr not(Expr condition) {
    return condition instanceof Apply apply && apply.operator() instanceof Operator.Comparison test
        ? Apply.of(test.negated(), int.class, true, apply.operands())
        : holds(condition, IFEQ, Literal.of(0));
  }

  /** Takes pure operands. */
  public static Expr both(Expr lhs, Expr rhs) {
    return logic(Operator.Logic.AND, 1, lhs, rhs);
  }

  /** Takes pure operands. */
  public static Expr either(Expr lhs, Expr rhs) {
    return logic(Operator.Logic.OR, 0, lhs, rhs);
  }

  private static Expr logic(Operator operator, int identity, Expr lhs, Expr rhs) {
    if (lhs instanceof Literal) {
      return Literal.is(lhs, identity) ? rhs : lhs;
    }
    if (rhs instanceof Literal) {
      return Literal.is(rhs, identity) ? lhs : rhs;
    }
    return Apply.of(operator, int.class, true, List.of(lhs, rhs));
  }

  /** Evaluates only the operand that it picks. */
  public static Expr select(Expr condition, Expr ifTrue, Expr ifFalse) {
    if (condition instanceof Literal) {
      return Literal.is(condition, 0) ? ifFalse : ifTrue;
    }
    return Apply.of(
        Operator.Logic.SELECT, ifTrue.type(), true, List.of(condition, ifTrue, ifFalse));
  }
}
