package dev.irdl.scf.internal.rewrite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Cuts and joins the parallel lists of operands, arguments and results that loops have. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    List<T> all = new ArrayList<>(first.size() + second.size());
    all.addAll(first);
    all.addAll(second);
    return all;
  }

  public static <T> List<T> from(List<T> list, int start) {
    return list.subList(start, list.size());
  }

  static <T> List<T> without(List<T> list, BitSet places) {
    List<T> kept = new ArrayList<>(list.size());
    for (int i = places.nextClearBit(0); i < list.size(); i = places.nextClearBit(i + 1)) {
      kept.add(list.get(i));
    }
    return kept;
  }
}
