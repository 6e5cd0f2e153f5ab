package dev.irdl.spi.storage;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import org.jspecify.annotations.Nullable;

/** Stores an attribute as itself. */
record AttributeStorage<A extends Attribute>(Class<A> type, @Nullable AttrDefinition definition)
    implements Storage<A> {
  @Override
  public Constraint constraint() {
    return definition != null ? Constraint.base(definition) : Constraint.base(type);
  }

  @Override
  public Attribute encode(A value) {
    return value;
  }

  @Override
  public A decode(Attribute attribute) {
    return type.cast(attribute);
  }

  @Override
  public Attribute parse(AttrParser parser) {
    if (definition != null) {
      return parser.stripped(definition);
    }
    if (Type.class.isAssignableFrom(type)) {
      return parser.type();
    }
    return type == StringAttr.class ? parser.attribute(NoneType.VALUE) : parser.attribute();
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    if (definition != null) {
      printer.printStripped(attribute);
    } else {
      printer.print(attribute);
    }
  }

  @Override
  public Storage.FirstToken firstToken() {
    if (definition != null) {
      return Storage.FirstToken.STRIPPED;
    }
    if (Type.class.isAssignableFrom(type)) {
      return Storage.FirstToken.TYPE;
    }
    if (type == StringAttr.class || type == SymbolRefAttr.class) {
      return type == StringAttr.class ? Storage.FirstToken.STRING : Storage.FirstToken.SYMBOL;
    }
    if (type == ArrayAttr.class || type == DictionaryAttr.class) {
      return type == ArrayAttr.class ? Storage.FirstToken.LIST : Storage.FirstToken.DICTIONARY;
    }
    return type == Attribute.class ? Storage.FirstToken.ATTRIBUTE : Storage.FirstToken.VALUE;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    return Storage.super.isNext(parser)
        || (definition instanceof AttrSyntax syntax && syntax.isBareNext(parser));
  }

  @Override
  public boolean mayEndInType() {
    return type == Attribute.class
        || (TypedAttr.class.isAssignableFrom(type) && type != StringAttr.class);
  }
}
