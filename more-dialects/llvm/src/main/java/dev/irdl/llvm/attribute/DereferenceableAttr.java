package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned64;

/** Says that memory can be read at a pointer without a trap. */
@AttrDef(name = "dereferenceable", format = "`<` struct(params) `>`")
public abstract class DereferenceableAttr implements Attribute {
  /** How many bytes can be read. */
  @Parameter(storage = Unsigned64.class)
  public abstract long bytes();

  /** Whether the pointer may be null instead. */
  @Parameter(defaultValue = "false")
  public abstract boolean mayBeNull();
}
