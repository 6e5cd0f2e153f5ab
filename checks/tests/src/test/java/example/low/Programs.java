package example.low;

import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.text.IrParser;

/** Reads text, and runs passes on it. */
final class Programs {
  private Programs() {}

  static Operation parse(String text) {
    return IrParser.of(Context.discover()).parse(text);
  }

  static String after(String pipeline, String text) {
    Operation module = parse(text);
    PassManager.parse(pipeline).run(module);
    module.verify();
    return module.toString();
  }
}
