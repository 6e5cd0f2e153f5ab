package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.attribute.FastMath;
import java.util.Set;

/** An op on floats that may be told to be less exact. */
public interface HasFastMath extends OpInterface {
  /** What it may assume or change. */
  @Property(name = "fastmathFlags")
  Set<FastMath> fastMath();
}
