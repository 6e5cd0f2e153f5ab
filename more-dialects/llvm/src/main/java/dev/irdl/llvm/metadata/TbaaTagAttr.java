package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute.Aliased;

/** Says what an access reads or writes, in types of the source language. */
@AttrDef(name = "tbaa_tag", format = "`<` struct(params) `>`")
public abstract class TbaaTagAttr implements Aliased {
  /** The type of the whole object. */
  @Parameter(name = "base_type")
  public abstract TbaaTypeAttr baseType();

  /** The type of the part that is accessed. */
  @Parameter(name = "access_type")
  public abstract TbaaTypeAttr accessType();

  /** The offset of that part in bytes. */
  public abstract long offset();

  /** Whether the memory never changes. */
  @Parameter(name = "constant", defaultValue = "false")
  public abstract boolean isConstant();
}
