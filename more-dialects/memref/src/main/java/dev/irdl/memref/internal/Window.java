package dev.irdl.memref.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.memref.StridedViewOp;

/** The offsets, sizes and strides of a {@link StridedViewOp}. */
public record Window(IndexList offsets, IndexList sizes, IndexList strides) {
  /** Returns this window with numbers in place of the constants that may stand there. */
  public Window withConstantsFolded() {
    return new Window(
        offsets.withConstantsFolded(offset -> offset >= 0),
        sizes.withConstantsFolded(size -> size >= 0),
        strides.withConstantsFolded(stride -> true));
  }

  public void requireCounts(int offsetCount, int rank, Verification check) {
    requireCount("offsets", offsets, offsetCount, check);
    requireCount("sizes", sizes, rank, check);
    requireCount("strides", strides, rank, check);
  }

  private static void requireCount(String noun, IndexList list, int count, Verification check) {
    if (list.size() != count) {
      throw check.error(
          "needs a list of %s of length %s, but has one of length %s", noun, count, list.size());
    }
  }

  public boolean startsAtZero() {
    return offsets.entries().stream().allMatch(offset -> offset.known() == 0);
  }

  public boolean hasUnitStrides() {
    return strides.entries().stream().allMatch(stride -> stride.known() == 1);
  }
}
