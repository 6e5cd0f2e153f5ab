package dev.irdl.tests.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;

/** Runs passes on text. */
final class Programs {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());

  private Programs() {}

  static Operation parse(String text) {
    return PARSER.parse(text);
  }

  static String after(String pipeline, String text) {
    Operation module = parse(text);
    PassManager.parse(pipeline).run(module);
    return module.toString();
  }

  static void assertUnchanged(String pipeline, String text) {
    assertThat(after(pipeline, text)).isEqualTo(parse(text).toString());
  }

  /** Returns a function with a body that may use {@code %c}, {@code %n} and {@code %x}. */
  static String function(String body) {
    return "func.func @f(%c: i1, %n: index, %x: i64) {\n" + body + "\nreturn }\n";
  }
}
