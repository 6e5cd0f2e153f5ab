package dev.irdl.memref.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.memref.SubViewOp;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Works out the type of a {@link SubViewOp}, which may leave out dimensions of size 1. */
public final class SubViewTypes {
  private SubViewTypes() {}

  /** Returns the type of a window into a source, with all its dimensions. */
  public static MemRefType infer(MemRefType source, Window window) {
    window.requireCounts(source.rank(), source.rank(), Verification.INSTANCE);
    StridedLayoutAttr layout = Strides.of(source);
    long offset = layout.offset();
    List<Long> strides = new ArrayList<>(source.rank());
    for (int i = 0; i < source.rank(); i++) {
      long stride = layout.strides().get(i);
      offset = Strides.add(offset, Strides.multiply(window.offsets().constants().get(i), stride));
      strides.add(Strides.multiply(window.strides().constants().get(i), stride));
    }
    return Strides.viewOf(source, window.sizes().constants(), offset, strides);
  }

  /** Returns a type without some of its dimensions, which must have size 1. */
  public static MemRefType without(MemRefType full, BitSet dropped) {

    StridedLayoutAttr layout = Strides.of(full);
    return Strides.viewOf(
        full, without(full.shape(), dropped), layout.offset(), without(layout.strides(), dropped));
  }

  private static <T> List<T> without(List<T> all, BitSet dropped) {
    List<T> kept = new ArrayList<>(all.size());
    for (int i = dropped.nextClearBit(0); i < all.size(); i = dropped.nextClearBit(i + 1)) {
      kept.add(all.get(i));
    }
    return kept;
  }

  /** Returns the dimensions of size 1 without which a shape is another, or null. */
  private static @Nullable BitSet droppedBySize(List<Long> full, List<Long> reduced) {
    return dropped(full, reduced.size(), (i, j) -> full.get(i).equals(reduced.get(j)));
  }

  /**
   * Returns the dimensions of size 1 without which a type has another's sizes and strides, or null.
   */
  public static @Nullable BitSet droppedBySizeAndStride(MemRefType full, MemRefType reduced) {
    List<Long> all = Strides.of(full).strides();
    List<Long> kept = Strides.of(reduced).strides();
    return dropped(
        full.shape(),
        reduced.rank(),
        (i, j) -> full.dimSize(i) == reduced.dimSize(j) && all.get(i).equals(kept.get(j)));
  }

  private static @Nullable BitSet dropped(
      List<Long> full, int rank, BiPredicate<Integer, Integer> match) {
    BitSet dropped = new BitSet();
    int kept = 0;
    for (int i = 0; i < full.size(); i++) {
      if (kept < rank && match.test(i, kept)) {
        kept++;
      } else if (full.get(i) == 1) {
        dropped.set(i);
      } else {
        return null;
      }
    }
    return kept == rank ? dropped : null;
  }

  /**
   * Returns whether a type can stand for the full one. As in MLIR, the sizes and the strides are
   * matched apart, and of several dimensions with one stride it is the first that count as dropped.
   */
  public static boolean isReductionOf(MemRefType full, MemRefType reduced) {
    if (full.equals(reduced)) {
      return true;
    }
    StridedLayoutAttr all = Strides.of(full);
    StridedLayoutAttr kept = Strides.of(reduced);
    if (droppedBySize(full.shape(), reduced.shape()) == null || all.offset() != kept.offset()) {
      return false;
    }
    Map<Long, Integer> surplus = new HashMap<>();
    all.strides().forEach(stride -> surplus.merge(stride, 1, Integer::sum));
    kept.strides().forEach(stride -> surplus.merge(stride, -1, Integer::sum));
    BitSet dropped = new BitSet();
    for (int i = 0; i < full.rank(); i++) {
      dropped.set(
          i, full.dimSize(i) == 1 && surplus.merge(all.strides().get(i), -1, Integer::sum) >= 0);
    }
    return without(all.strides(), dropped).equals(kept.strides());
  }

  /** Returns the first dimension in which a window is known to leave its source, or -1. */
  public static int firstOutOfBounds(MemRefType source, Window window) {
    for (int i = 0; i < source.rank(); i++) {
      long offset = window.offsets().constants().get(i);
      if (source.isDynamicDim(i) || Strides.isDynamic(offset)) {
        continue;
      }
      long room = source.dimSize(i) - offset;
      if (room <= 0
          || reaches(
              window.sizes().constants().get(i), window.strides().constants().get(i), room)) {
        return i;
      }
    }
    return -1;
  }

  private static boolean reaches(long size, long stride, long distance) {
    if (Strides.isDynamic(size) || Strides.isDynamic(stride)) {
      return false;
    }
    BigInteger last = BigInteger.valueOf(size - 1).multiply(BigInteger.valueOf(stride));
    return last.compareTo(BigInteger.valueOf(distance)) >= 0;
  }
}
