package dev.irdl.dsl.kit;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;

/** Custom directives that the whole dialect can use. */
final class Directives {
  private Directives() {}

  // snippet: percent
  @Parse("Percent")
  static void parsePercent(AttrParser parser, Slot<Long> value) {
    value.set(parser.integer());
    parser.expect("percent");
  }

  @Print("Percent")
  static void printPercent(AttrPrinter printer, long value) {
    printer.print(value).print(" percent");
  }
  // end snippet
}
