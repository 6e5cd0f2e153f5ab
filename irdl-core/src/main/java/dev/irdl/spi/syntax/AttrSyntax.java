package dev.irdl.spi.syntax;

import dev.irdl.attribute.Attribute;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** The text of one kind of type or attribute: all that follows its name, but for its own type. */
public interface AttrSyntax {
  /** Reads an instance. */
  Attribute parse(AttrParser parser);

  /** Writes an instance. */
  void print(Attribute attribute, AttrPrinter printer);
}
