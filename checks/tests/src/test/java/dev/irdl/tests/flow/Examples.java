package dev.irdl.tests.flow;

import dev.irdl.attribute.StringAttr;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import java.util.Optional;

/** Parses programs whose ops of interest have a {@code tag}. */
final class Examples {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());

  private Examples() {}

  static Operation parse(String text) {
    return PARSER.parse(text);
  }

  static Operation op(Operation module, String tag) {
    return Walk.preOrder(module).stream()
        .filter(op -> op.getAttribute("tag").equals(Optional.of(StringAttr.of(tag))))
        .findFirst()
        .orElseThrow();
  }

  static Value value(Operation module, String tag) {
    return op(module, tag).getResult(0);
  }
}
