package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** Stores a value as the only parameter of an attribute. */
record WrappedStorage<T>(AttrDefinition wrapper, Storage<T> parameter) implements Storage<T> {
  @Override
  public Constraint constraint() {
    return Constraint.base(wrapper);
  }

  @Override
  public Attribute encode(T value) {
    return wrapper.get(List.of(parameter.encode(value)));
  }

  @Override
  public T decode(Attribute attribute) {
    return parameter.decode(attribute.getParameters().get(0));
  }

  @Override
  public Attribute parse(AttrParser parser) {
    return parser.stripped(wrapper);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    printer.printStripped(attribute);
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.WRAPPED;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    return Storage.super.isNext(parser)
        || (wrapper instanceof AttrSyntax syntax && syntax.isBareNext(parser));
  }
}
