package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;

/** Stores a set flag as a unit, and a clear one as nothing. */
enum UnitStorage implements Storage<Boolean> {
  INSTANCE;

  @Override
  public Constraint constraint() {
    return Constraint.eq(UnitAttr.VALUE);
  }

  @Override
  public Attribute encode(Boolean value) {
    return value ? UnitAttr.VALUE : AbsentAttr.VALUE;
  }

  @Override
  public Boolean decode(Attribute attribute) {
    return attribute instanceof UnitAttr;
  }

  @Override
  public Storage.FirstToken firstToken() {
    return Storage.FirstToken.KEYWORD;
  }

  @Override
  public boolean isNext(AttrParser parser) {
    return parser.at("unit");
  }
}
