package dev.irdl.builtin.shape;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Value;
import java.math.BigInteger;

/**
 * Part of a tensor or a buffer: in each dimension, a number of elements from an offset on and a
 * stride apart.
 *
 * @param offsets where the part starts
 * @param sizes how many elements it has
 * @param strides how far apart they are
 */
public record Window(IndexList offsets, IndexList sizes, IndexList strides) {
  /** Returns a block of neighbouring elements. */
  public static Window of(IndexList offsets, IndexList sizes) {
    return new Window(offsets, sizes, IndexList.repeat(1, sizes.size()));
  }

  /** Returns this window with numbers in place of the constants that may stand there. */
  public Window withConstantsFolded() {
    return new Window(
        offsets.withConstantsFolded(offset -> offset >= 0),
        sizes.withConstantsFolded(size -> size >= 0),
        strides.withConstantsFolded(stride -> true));
  }

  /** Checks the number of offsets, and that there is a size and a stride for each dimension. */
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

  /** Returns whether each offset is known to be 0. */
  public boolean startsAtZero() {
    return offsets.entries().stream().allMatch(offset -> offset.known() == 0);
  }

  /** Returns whether each stride is known to be 1. */
  public boolean hasUnitStrides() {
    return strides.entries().stream().allMatch(stride -> stride.known() == 1);
  }

  /** Returns whether this is known to be the whole of a value, in its own order. */
  public boolean covers(Value whole) {
    if (!(whole.getType() instanceof ShapedType type && startsAtZero() && hasUnitStrides())) {
      return false;
    }
    return (type.hasStaticShape() && withConstantsFolded().sizes().constants().equals(type.shape()))
        || sizes.equals(HasResultShape.of(whole));
  }

  /** Checks that this window is not known to leave a type, of whose rank it must be. */
  public void requireWithin(ShapedType source, Verification check) {
    int dimension = firstOutOfBounds(source);
    check.require(dimension < 0, "reaches past the end of dimension %s of %s", dimension, source);
  }

  /** Returns the first dimension in which this window is known to leave its source, or -1. */
  public int firstOutOfBounds(ShapedType source) {
    for (int i = 0; i < source.rank(); i++) {
      long offset = offsets().constants().get(i);
      if (source.isDynamicDim(i) || Sizes.isDynamic(offset)) {
        continue;
      }
      long room = source.dimSize(i) - offset;
      if (room <= 0 || reaches(sizes().constants().get(i), strides().constants().get(i), room)) {
        return i;
      }
    }
    return -1;
  }

  private static boolean reaches(long size, long stride, long distance) {
    if (Sizes.isDynamic(size) || Sizes.isDynamic(stride)) {
      return false;
    }
    BigInteger last = BigInteger.valueOf(size - 1).multiply(BigInteger.valueOf(stride));
    return last.compareTo(BigInteger.valueOf(distance)) >= 0;
  }
}
