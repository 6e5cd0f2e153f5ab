package dev.irdl.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;

/** Stores the name of a symbol that an op refers to, as a reference with no nested parts. */
public final class FlatSymbolRef implements Storage<String>, Constraint {
  /** Creates the storage. */
  public FlatSymbolRef() {}

  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof SymbolRefAttr symbol && symbol.isFlat();
  }

  @Override
  public Constraint widened() {
    return Constraint.base(SymbolRefAttr.class);
  }

  @Override
  public String describe() {
    return "a symbol reference with one name";
  }

  @Override
  public Attribute encode(String value) {
    return SymbolRefAttr.of(value);
  }

  @Override
  public String decode(Attribute attribute) {
    return ((SymbolRefAttr) attribute).leaf();
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.SYMBOL;
  }
}
