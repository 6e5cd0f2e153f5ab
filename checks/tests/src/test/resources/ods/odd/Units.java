package com.acme.odd;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;

final class Units {
  private Units() {}

  @Parse("Seconds")
  static void parse(AttrParser parser, Slot<Integer> time) {
    time.set((int) parser.integer());
    parser.expect("s");
  }

  @Print("Seconds")
  static void print(AttrPrinter printer, int time) {
    printer.print(time).print(" s");
  }
}
