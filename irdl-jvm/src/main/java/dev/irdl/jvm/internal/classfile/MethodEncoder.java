package dev.irdl.jvm.internal.classfile;

import static dev.irdl.jvm.internal.code.Exprs.opcodeFor;
import static dev.irdl.jvm.internal.code.Exprs.slotsOf;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.code.Target;
import dev.irdl.jvm.internal.code.Variable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Writes one routine as a method. */
final class MethodEncoder {
  private final Frames frames;
  private final ExprEncoder values;
  private final Map<Target, Label> labels = new HashMap<>();

  private MethodEncoder(Routine routine, MethodVisitor visitor) {
    frames = new Frames(routine, visitor);
    values = new ExprEncoder(visitor, frames);
  }

  /** Adds a method to a class whose source file has a name, and returns its length in bytes. */
  static int encode(Routine routine, ClassWriter owner, String file) {
    int access = ACC_PUBLIC | (routine.isStatic() ? ACC_STATIC : 0);
    MethodVisitor visitor =
        owner.visitMethod(
            access, routine.name(), routine.type().toMethodDescriptorString(), null, null);
    visitor.visitCode();
    MethodEncoder encoder = new MethodEncoder(routine, visitor);
    encoder.write(routine, new Lines(routine, file, visitor));
    Label end = new Label();
    visitor.visitLabel(end);
    visitor.visitMaxs(encoder.frames.maxStack(), encoder.frames.maxLocals());
    visitor.visitEnd();
    return end.getOffset();
  }

  private void write(Routine routine, Lines lines) {
    for (Variable variable : frames.unset()) {
      values.push(Literal.defaultOf(variable.type()));
      store(variable);
    }
    List<Statement> statements = routine.code().statements();
    for (int i = 0; i < statements.size(); i++) {
      lines.before(i);
      write(statements.get(i));
      frames.release(statements.get(i), i);
    }
    lines.finish(values, frames);
  }

  private void write(Statement statement) {
    Expr value = statement.value();
    switch (statement.kind()) {
      case MARK -> frames.mark(labelOf(statement.target()));
      case JUMP -> values.out().visitJumpInsn(GOTO, labelOf(statement.target()));
      case BRANCH -> values.jumpIf(value, true, labelOf(statement.target()));
      case ASSIGN -> {
        values.push(value);
        store(requireNonNull(statement.variable()));
      }
      case SWITCH -> switchOn(statement);
      case EVALUATE -> consume(value, slotsOf(value.type()) == 1 ? POP : POP2, NOP);
      case RETURN -> consume(value, opcodeFor(value.type(), IRETURN), RETURN);
      case THROW -> consume(value, ATHROW, NOP);
    }
  }

  private void consume(Expr value, int opcode, int opcodeIfVoid) {
    values.push(value);
    if (value.type() != void.class) {
      values.out().visitInsn(opcode);
      frames.pop(1);
    } else if (opcodeIfVoid != NOP) {
      values.out().visitInsn(opcodeIfVoid);
    }
  }

  private void store(Variable variable) {
    values.out().visitVarInsn(opcodeFor(variable.type(), ISTORE), frames.slotToWrite(variable));
    frames.pop(1);
  }

  private void switchOn(Statement statement) {
    int[] keys = statement.keys().stream().mapToInt(Integer::intValue).toArray();
    Label[] targets = new Label[keys.length];
    Arrays.setAll(targets, i -> labelOf(statement.targets().get(i)));
    Label otherwise = labelOf(statement.targets().get(keys.length));
    values.push(statement.value());
    if (keys.length > 0 && (long) keys[keys.length - 1] - keys[0] == keys.length - 1) {
      values.out().visitTableSwitchInsn(keys[0], keys[keys.length - 1], otherwise, targets);
    } else {
      values.out().visitLookupSwitchInsn(otherwise, keys, targets);
    }
    frames.pop(1);
  }

  private Label labelOf(Target target) {
    return labels.computeIfAbsent(target, unused -> new Label());
  }
}
