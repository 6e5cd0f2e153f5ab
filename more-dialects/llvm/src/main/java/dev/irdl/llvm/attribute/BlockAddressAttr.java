package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.storage.FlatSymbolRef;

/** The address of a tagged block. */
@AttrDef(name = "blockaddress", format = "`<` struct(params) `>`")
public abstract class BlockAddressAttr implements Attribute {
  /** The name of the block's function. */
  @Parameter(storage = FlatSymbolRef.class)
  public abstract String function();

  /** The block's tag. */
  public abstract BlockTagAttr tag();
}
