package dev.irdl.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.util.CheckClassAdapter;

/** Parses and compiles the tests' programs. All that they generate goes through ASM's checker. */
final class Programs {
  static final Context CONTEXT = Context.discover().allowingUnregistered();
  static final JvmCompiler CHECKED = JvmCompiler.standard().observing(Programs::checkClass);

  private Programs() {}

  static Operation parse(String text) {
    return IrParser.of(CONTEXT).parse(Source.of("test.mlir", text));
  }

  static JvmProgram compile(String text) {
    return CHECKED.compile(parse(text));
  }

  /** Checks the code and its frames, and that HotSpot would compile each method. */
  static void checkClass(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    reader.accept(new CheckClassAdapter(new ClassWriter(0), true), 0);
    // The class's interfaces and fields are followed by its methods, whose first attribute is code.
    int at = reader.header + 6;
    at += 2 + 2 * reader.readUnsignedShort(at);
    at += 2 + 8 * reader.readUnsignedShort(at);
    int methods = reader.readUnsignedShort(at);
    at += 2;
    for (int i = 0; i < methods; i++) {
      assertThat(reader.readUnsignedShort(at + 6)).isOne();
      assertThat(reader.readInt(at + 18)).isBetween(1, 8000);
      at += 14 + reader.readInt(at + 10);
    }
  }

  /** Returns the file and line of the innermost frame of generated code. */
  static String placeOf(Throwable thrown) {
    StackTraceElement frame =
        Arrays.stream(thrown.getStackTrace())
            .filter(each -> each.getClassName().startsWith("irdl.Program"))
            .findFirst()
            .orElseThrow(() -> new AssertionError("not thrown by the program", thrown));
    return frame.getFileName() + ":" + frame.getLineNumber();
  }
}
