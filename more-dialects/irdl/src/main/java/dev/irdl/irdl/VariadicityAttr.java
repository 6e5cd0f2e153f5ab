package dev.irdl.irdl;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** A variadicity as an attribute: {@code #irdl<variadicity single>}. */
@AttrDef(name = "variadicity")
public abstract class VariadicityAttr implements Attribute {
  /** The variadicity. */
  public abstract Variadicity value();

  @Parse
  static VariadicityAttr parse(AttrParser parser) {
    return VariadicityAttrImpl.create(Variadicity.expect(parser));
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print(' ').print(value().keyword());
  }
}
