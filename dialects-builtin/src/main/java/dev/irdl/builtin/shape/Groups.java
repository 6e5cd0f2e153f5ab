package dev.irdl.builtin.shape;

import dev.irdl.attribute.InvalidIrException;
import java.util.List;

/** The plain {@link DimensionGroups}. */
record Groups(List<Integer> groupSizes) implements DimensionGroups {
  Groups {
    groupSizes = List.copyOf(groupSizes);
    for (int size : groupSizes) {
      if (size < 0) {
        throw new InvalidIrException("a group cannot have " + size + " dimensions");
      }
    }
  }
}
