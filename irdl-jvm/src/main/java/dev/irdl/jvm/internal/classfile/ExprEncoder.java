package dev.irdl.jvm.internal.classfile;

import static dev.irdl.jvm.internal.code.Exprs.opcodeFor;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;

import dev.irdl.jvm.internal.code.Apply;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Operator;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.StaticField;
import dev.irdl.jvm.internal.code.Variable;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes the instructions of expressions, as values or as conditional jumps. */
final class ExprEncoder {
  /** The element types in the order of their codes for {@code NEWARRAY}. */
  private static final List<Class<?>> ARRAY_KINDS =
      List.of(
          boolean.class,
          char.class,
          float.class,
          double.class,
          byte.class,
          short.class,
          int.class,
          long.class);

  private final MethodVisitor visitor;
  private final Frames frames;

  ExprEncoder(MethodVisitor visitor, Frames frames) {
    this.visitor = visitor;
    this.frames = frames;
  }

  /** Returns where the next instruction goes. */
  MethodVisitor out() {
    frames.flush();
    return visitor;
  }

  /** Leaves a value on the stack. */
  void push(Expr expr) {
    if (expr instanceof Variable variable) {
      out().visitVarInsn(opcodeFor(variable.type(), ILOAD), frames.slotToRead(variable));
    } else if (expr instanceof Literal literal) {
      literal(literal);
    } else {
      apply((Apply) expr);
    }
    frames.push(expr.type());
  }

  private void literal(Literal literal) {
    Object value = literal.value();
    if (value == null) {
      if (literal.type() != void.class) {
        out().visitInsn(ACONST_NULL);
      }
    } else if (value instanceof Integer number && number == number.shortValue()) {
      if (number >= -1 && number <= 5) {
        out().visitInsn(ICONST_0 + number);
      } else {
        out().visitIntInsn(number == number.byteValue() ? BIPUSH : SIPUSH, number);
      }
    } else if (value instanceof Long number && (number == 0 || number == 1)) {
      out().visitInsn(LCONST_0 + number.intValue());
    } else if (value.equals(0f) || value.equals(0d)) {
      out().visitInsn(value instanceof Float ? FCONST_0 : DCONST_0);
    } else {
      out().visitLdcInsn(value instanceof Class<?> type ? Type.getType(type) : value);
    }
  }

  private void apply(Apply apply) {
    Operator operator = apply.operator();
    if (operator instanceof Operator.Comparison) {
      choose(apply, Literal.of(1), Literal.of(0));
    } else if (operator == Operator.Logic.SELECT) {
      choose(apply.operand(0), apply.operand(1), apply.operand(2));
    } else {
      List<Expr> operands = apply.operands();
      for (int i = 0; i < operands.size(); i++) {
        push(operands.get(i));
      }
      operate(operator, apply.type());
      frames.pop(operands.size());
    }
  }

  private void operate(Operator operator, Class<?> type) {
    if (operator instanceof Operator.Instruction instruction) {
      plain(instruction.opcode(), type);
    } else if (operator instanceof Routine routine) {
      String descriptor = routine.type().toMethodDescriptorString();
      out().visitMethodInsn(INVOKESTATIC, routine.owner(), routine.name(), descriptor, false);
    } else if (operator instanceof StaticField field) {
      int opcode = type == void.class ? PUTSTATIC : GETSTATIC;
      out().visitFieldInsn(opcode, field.owner(), field.name(), field.type().descriptorString());
    } else if (operator instanceof Operator.Member member) {
      String owner = ClassFile.nameOf(member.owner());
      if (member.opcode() == GETSTATIC) {
        out().visitFieldInsn(GETSTATIC, owner, member.name(), member.descriptor());
      } else {
        boolean isInterface = member.owner().isInterface();
        out()
            .visitMethodInsn(
                member.opcode(), owner, member.name(), member.descriptor(), isInterface);
      }
    } else {
      out().visitInsn(operator == Operator.Logic.AND ? IAND : IOR);
    }
  }

  private void plain(int opcode, Class<?> type) {
    switch (opcode) {
      case NOP -> frames.flush();
      case CHECKCAST -> out().visitTypeInsn(opcode, ClassFile.nameOf(type));
      case ANEWARRAY -> out().visitTypeInsn(opcode, ClassFile.nameOf(type.getComponentType()));
      case NEWARRAY ->
          out().visitIntInsn(opcode, T_BOOLEAN + ARRAY_KINDS.indexOf(type.getComponentType()));
      default -> out().visitInsn(opcode);
    }
  }

  /** Leaves the value for the caller to note. */
  private void choose(Expr condition, Expr ifTrue, Expr ifFalse) {
    Label otherwise = new Label();
    Label end = new Label();
    jumpIf(condition, false, otherwise);
    push(ifTrue);
    out().visitJumpInsn(GOTO, end);
    frames.pop(1);
    frames.label(otherwise);
    push(ifFalse);
    frames.label(end);
    frames.pop(1);
  }

  /** Jumps if a condition has a truth value. */
  void jumpIf(Expr condition, boolean truth, Label target) {
    if (condition instanceof Apply apply && apply.operator() instanceof Operator.Comparison test) {
      compare(apply.operand(0), truth ? test : test.negated(), apply.operand(1), target);
    } else if (condition instanceof Apply apply
        && apply.operator() instanceof Operator.Logic logic
        && logic != Operator.Logic.SELECT) {
      boolean deciding = logic == Operator.Logic.OR;
      Label decided = deciding == truth ? target : new Label();
      jumpIf(apply.operand(0), deciding, decided);
      jumpIf(apply.operand(1), truth, target);
      if (deciding != truth) {
        frames.label(decided);
      }
    } else {
      push(condition);
      out().visitJumpInsn(truth ? IFNE : IFEQ, target);
      frames.pop(1);
    }
  }

  private void compare(Expr lhs, Operator.Comparison test, Expr rhs, Label target) {
    int relation = test.relation();
    if (test.opcode() == NOP && Literal.is(rhs, 0)) {
      if ((relation == IFEQ || relation == IFNE) && isTest(lhs)) {
        jumpIf(lhs, relation == IFNE, target);
      } else {
        push(lhs);
        out().visitJumpInsn(relation, target);
        frames.pop(1);
      }
      return;
    }
    push(lhs);
    push(rhs);
    if (test.opcode() == NOP) {
      out().visitJumpInsn(relation + IF_ICMPEQ - IFEQ, target);
    } else {
      out().visitInsn(test.opcode());
      out().visitJumpInsn(relation, target);
    }
    frames.pop(2);
  }

  private static boolean isTest(Expr expr) {
    return expr instanceof Apply apply
        && (apply.operator() instanceof Operator.Comparison
            || apply.operator() instanceof Operator.Logic);
  }
}
