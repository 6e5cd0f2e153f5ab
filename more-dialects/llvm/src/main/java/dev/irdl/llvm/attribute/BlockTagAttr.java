package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned32;

/** The number by which a block's address is taken. */
@AttrDef(name = "blocktag", format = "`<` struct(params) `>`")
public abstract class BlockTagAttr implements Attribute {
  /** The number, which is unique in its function. */
  @Parameter(storage = Unsigned32.class)
  public abstract long id();
}
