package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;

/** Says that a kernel's parameter is a buffer that its workgroup shares. */
@AttrDef(name = "mlir.workgroup_attribution")
public abstract class WorkgroupAttributionAttr implements Attribute {
  /** The number of elements. */
  public abstract IntegerAttr count();

  /** The type of each. */
  public abstract Type elementType();
}
