package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.storage.FlatSymbolRef;

/** The address of a stand-in for a function that lies in this library. */
@AttrDef(name = "dso_local_equivalent", format = "$function")
public abstract class DsoLocalEquivalentAttr implements Attribute {
  /** The name of the function. */
  @Parameter(storage = FlatSymbolRef.class)
  public abstract String function();
}
