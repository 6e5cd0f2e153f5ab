package dev.irdl.builtin.shape;

import dev.irdl.attribute.InvalidIrException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Leaves out dimensions of size 1, as the type of a {@link Window} may. */
public final class RankReduction {
  private RankReduction() {}

  /**
   * Returns some dimensions of a shape as a set.
   *
   * @throws InvalidIrException unless each has size 1
   */
  public static BitSet of(List<Long> shape, int... dimensions) {
    BitSet dropped = new BitSet();
    for (int dimension : dimensions) {
      if (dimension < 0 || dimension >= shape.size() || shape.get(dimension) != 1) {
        throw new InvalidIrException(
            "cannot drop dimension "
                + dimension
                + " of the sizes "
                + Sizes.describe(shape)
                + ": only a size of 1 can go");
      }
      dropped.set(dimension);
    }
    return dropped;
  }

  /** Returns the dimensions of size 1 without which a shape is another, or null. */
  public static @Nullable BitSet between(List<Long> full, List<Long> reduced) {
    return between(full, reduced.size(), (i, j) -> full.get(i).equals(reduced.get(j)));
  }

  /**
   * Returns the dimensions of size 1 without which a shape has a lower rank, or null. The test says
   * whether a dimension of the shape can be one of the result; the first that can is kept.
   */
  public static @Nullable BitSet between(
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

  /** Returns what is left of a list that has an entry for each dimension. */
  public static <T> List<T> apply(List<T> all, BitSet dropped) {
    List<T> kept = new ArrayList<>(all.size());
    for (int i = dropped.nextClearBit(0); i < all.size(); i = dropped.nextClearBit(i + 1)) {
      kept.add(all.get(i));
    }
    return kept;
  }
}
