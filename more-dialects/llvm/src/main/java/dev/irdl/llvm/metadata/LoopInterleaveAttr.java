package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.IntegerAttr;

/** How a loop's iterations are to be interleaved. */
@AttrDef(name = "loop_interleave", format = "`<` struct(params) `>`")
public abstract class LoopInterleaveAttr implements Aliased {
  /** How many run together. */
  public abstract IntegerAttr count();
}
