package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;

/** A field of a struct, or the parent of a scalar, in the tree of types. */
@AttrDef(name = "tbaa_member")
public abstract class TbaaMemberAttr implements Attribute {
  /** Its type. */
  public abstract TbaaNode node();

  /** Its offset in bytes. */
  public abstract long offset();
}
