package dev.irdl.scf;

import dev.irdl.attribute.Attribute;

/** An attribute that assigns a dimension of a {@link ForallOp} to a processing unit. */
public interface DeviceMapping extends Attribute {
  /** Returns whether this attribute instead says which units take part, and so has no dimension. */
  default boolean isMask() {
    return false;
  }
}
