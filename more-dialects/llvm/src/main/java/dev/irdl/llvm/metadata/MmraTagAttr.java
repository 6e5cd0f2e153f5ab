package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;

/** A tag that lets atomic accesses with other tags be reordered. */
@AttrDef(name = "mmra_tag", format = "`<` $prefix `` `:` `` $suffix `>`")
public abstract class MmraTagAttr implements Aliased {
  /** The kind of tag. */
  public abstract String prefix();

  /** Its value. */
  public abstract String suffix();
}
