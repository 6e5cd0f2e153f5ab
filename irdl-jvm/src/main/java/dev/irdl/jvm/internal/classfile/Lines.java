package dev.irdl.jvm.internal.classfile;

import static dev.irdl.jvm.internal.code.Exprs.text;
import static java.lang.invoke.MethodType.methodType;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.F_FULL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.jvm.internal.code.Routine;
import dev.irdl.jvm.internal.code.Statement;
import dev.irdl.jvm.internal.runtime.StackTraces;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes a method's line numbers.
 *
 * <p>A class has one source file, and a line number has 16 bits. A position that does not fit gets
 * a stand-in number, and the method gets a handler that has {@link StackTraces} put it right.
 */
final class Lines {
  private static final int LONGEST_FILE_NAME = 4096;

  private final Routine routine;
  private final String file;
  private final MethodVisitor out;
  private final int[] numbers;
  private final Map<String, Integer> standIns = new LinkedHashMap<>();
  private final Label start = new Label();
  private final Label handler = new Label();
  private int current;

  Lines(Routine routine, String file, MethodVisitor out) {
    this.routine = routine;
    this.file = file;
    this.out = out;
    List<Statement> statements = routine.code().statements();
    numbers = new int[statements.size()];
    Arrays.setAll(numbers, i -> numberOf(statements.get(i)));
    if (!standIns.isEmpty()) {
      out.visitTryCatchBlock(start, handler, handler, ClassFile.nameOf(Throwable.class));
      out.visitLabel(start);
    }
  }

  /** Returns the file of a location, or the empty string. */
  static String fileOf(Location location) {
    String name = location.filePosition().map(at -> at.file().value()).orElse("");
    return name.substring(Math.max(0, name.length() - LONGEST_FILE_NAME));
  }

  /** Returns the line for the class file: 0 if it is unknown, and -1 if it does not matter. */
  private int numberOf(Statement statement) {
    if (statement.value().isPure()) {
      return -1;
    }
    FileLocation position = statement.location().filePosition().orElse(null);
    if (position == null) {
      return 0;
    }
    int line = position.line();
    String name = fileOf(position);
    if (line >= 0 && line < StackTraces.FIRST_STAND_IN && name.equals(file)) {
      return line;
    }
    return standIns.computeIfAbsent(
        StackTraces.entry(name, line), unused -> StackTraces.FIRST_STAND_IN + standIns.size());
  }

  void before(int statement) {
    if (numbers[statement] >= 0 && numbers[statement] != current) {
      current = numbers[statement];
      Label here = new Label();
      out.visitLabel(here);
      out.visitLineNumber(current, here);
    }
  }

  /** Writes the handler, if one is needed. */
  void finish(ExprEncoder values, Frames frames) {
    if (standIns.isEmpty()) {
      return;
    }
    out.visitLabel(handler);
    out.visitFrame(F_FULL, 0, null, 1, new Object[] {ClassFile.nameOf(Throwable.class)});
    frames.push(Throwable.class);
    values.push(text(routine.owner().replace('/', '.')));
    values.push(text(routine.name()));
    values.push(text(String.join("", standIns.keySet())));
    MethodType type =
        methodType(Throwable.class, Throwable.class, String.class, String.class, String.class);
    out.visitMethodInsn(
        INVOKESTATIC,
        ClassFile.nameOf(StackTraces.class),
        "relocate",
        type.toMethodDescriptorString(),
        false);
    out.visitInsn(ATHROW);
  }
}
