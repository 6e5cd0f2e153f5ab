package dev.irdl.builtin;

import dev.irdl.attribute.Attribute;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;

/** Shorthand for reading IR in tests. */
final class Texts {
  static final IrParser PARSER = IrParser.of(Context.of(Builtin.dialect()).allowingUnregistered());

  private Texts() {}

  /** Returns the text of an op that has one attribute. */
  static String holding(String attribute) {
    return "\"x.op\"() {a = " + attribute + "} : () -> ()\n";
  }

  static <A extends Attribute> A parse(Class<A> kind, String text) {
    return kind.cast(PARSER.parseAttribute(text));
  }
}
