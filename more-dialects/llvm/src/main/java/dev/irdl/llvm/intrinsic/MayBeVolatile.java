package dev.irdl.llvm.intrinsic;

import dev.irdl.annotation.Property;
import dev.irdl.check.I1;
import dev.irdl.ir.OpInterface;

/** An intrinsic that states whether its accesses are volatile. */
public interface MayBeVolatile extends OpInterface {
  /** Whether they must be neither removed nor reordered with other volatile ones. */
  @Property(storage = I1.class)
  boolean isVolatile();
}
