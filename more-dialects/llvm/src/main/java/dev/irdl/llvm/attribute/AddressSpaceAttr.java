package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned32;

/** One of LLVM's address spaces, for the types of other dialects. */
@AttrDef(name = "address_space")
public abstract class AddressSpaceAttr implements Attribute {
  /** The number of the space. */
  @Parameter(storage = Unsigned32.class)
  public abstract long number();
}
