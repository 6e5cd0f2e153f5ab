package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.DistinctAttr;

/** A set of accesses, which a loop can declare free of dependences between its iterations. */
@AttrDef(name = "access_group", format = "`<` struct(params) `>`")
public abstract class AccessGroupAttr implements Aliased {
  /** What tells it from all others. */
  public abstract DistinctAttr id();
}
