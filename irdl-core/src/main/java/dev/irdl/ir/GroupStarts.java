package dev.irdl.ir;

import dev.irdl.attribute.DenseArrayAttr;

/**
 * Where each list of a list of lists starts, so that no edge of a switch has to add up the sizes of
 * those before it. It is immutable, since threads that only read an op may race to make it.
 */
final class GroupStarts {
  private final DenseArrayAttr sizes;
  private final int[] starts;

  private GroupStarts(DenseArrayAttr sizes) {
    this.sizes = sizes;
    this.starts = new int[sizes.size()];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + (int) sizes.getLong(i - 1);
    }
  }

  /** Returns the sum of the sizes before one, which an op with successors stores. */
  static int of(Operation branch, DenseArrayAttr sizes, int group) {
    GroupStarts known = branch.extras.groupStarts;
    if (known == null || !known.sizes.equals(sizes)) {
      known = new GroupStarts(sizes);
      branch.extras.groupStarts = known;
    }
    return known.starts[group];
  }
}
