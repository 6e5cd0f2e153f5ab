package dev.irdl.builtin;

import dev.irdl.attribute.Attribute;
import java.util.List;
import java.util.Optional;

/** Says where in memory the element of a memref at some indices lies. */
public interface MemRefLayout extends Attribute {
  /** Returns the number of indices, which is the rank of the memrefs that can have this layout. */
  int rank();

  /** Returns how many values the layout needs at run time, which an allocation must supply. */
  int symbolCount();

  /** Returns whether the layout takes indices to themselves. */
  boolean isIdentity();

  /** Returns the strides and the offset that this layout gives a shape, if it is of that kind. */
  Optional<StridedLayoutAttr> strided(List<Long> shape);
}
