package dev.irdl.memref.internal;

import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.builtin.shape.RankReduction;
import dev.irdl.builtin.shape.Sizes;
import dev.irdl.builtin.shape.Window;
import dev.irdl.memref.SubViewOp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      offset = Sizes.add(offset, Sizes.multiply(window.offsets().constants().get(i), stride));
      strides.add(Sizes.multiply(window.strides().constants().get(i), stride));
    }
    return Strides.viewOf(source, window.sizes().constants(), offset, strides);
  }

  /** Returns a type without some of its dimensions, which must have size 1. */
  public static MemRefType without(MemRefType full, BitSet dropped) {

    StridedLayoutAttr layout = Strides.of(full);
    return Strides.viewOf(
        full,
        RankReduction.apply(full.shape(), dropped),
        layout.offset(),
        RankReduction.apply(layout.strides(), dropped));
  }

  /**
   * Returns the dimensions of size 1 without which a type has another's sizes and strides, or null.
   */
  public static @Nullable BitSet droppedBySizeAndStride(MemRefType full, MemRefType reduced) {
    List<Long> all = Strides.of(full).strides();
    List<Long> kept = Strides.of(reduced).strides();
    return RankReduction.between(
        full.shape(),
        reduced.rank(),
        (i, j) -> full.dimSize(i) == reduced.dimSize(j) && all.get(i).equals(kept.get(j)));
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
    if (RankReduction.between(full.shape(), reduced.shape()) == null
        || all.offset() != kept.offset()) {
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
    return RankReduction.apply(all.strides(), dropped).equals(kept.strides());
  }
}
