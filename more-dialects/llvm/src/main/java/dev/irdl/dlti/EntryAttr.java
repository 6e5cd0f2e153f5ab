package dev.irdl.dlti;

import dev.irdl.annotation.AnyOf;
import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;

/** One fact about a type, or about a named property of a target. */
@AttrDef(name = "dl_entry")
public abstract class EntryAttr implements Attribute {
  /** The type or the name. */
  @AnyOf({Type.class, StringAttr.class})
  public abstract Attribute key();

  /** The fact. */
  public abstract Attribute value();
}
