package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** Stores a string. */
final class StringStorage implements Storage<String> {
  @Override
  public Constraint constraint() {
    return Constraint.base(StringAttr.class);
  }

  @Override
  public Attribute encode(String value) {
    return StringAttr.of(value);
  }

  @Override
  public String decode(Attribute attribute) {
    return ((StringAttr) attribute).value();
  }

  @Override
  public Attribute parse(AttrParser parser) {
    return parser.attribute(NoneType.VALUE);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printer.printWithoutType(attribute);
  }

  @Override
  public boolean canPrint(Attribute attribute) {
    // The type of "a" : i32 would be lost.
    return attribute instanceof StringAttr string && string.type().equals(NoneType.VALUE);
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.STRING;
  }
}
