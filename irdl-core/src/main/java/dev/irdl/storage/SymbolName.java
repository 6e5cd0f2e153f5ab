package dev.irdl.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.storage.Storages;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** Stores the name that an op defines. It is a string, which formats write as {@code @name}. */
public final class SymbolName implements Storage<String> {
  /** Creates the storage. */
  public SymbolName() {}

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
    return parser.symbolName();
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printer.symbolName((StringAttr) attribute);
  }

  @Override
  public boolean canPrint(Attribute attribute) {
    return Storages.string().canPrint(attribute);
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.SYMBOL;
  }
}
