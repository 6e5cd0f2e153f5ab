package dev.irdl.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map from values to values. Values that were made one after the other fall into neighbouring
 * buckets, so cloning reads the table nearly in order, and it allocates nothing for an entry.
 */
final class ValueMap {
  // Entries are numbered from 1 in the order of insertion, and a later one hides an earlier.
  private int[] heads = new int[16];
  private int[] older = new int[16];
  private Value[] pairs = new Value[2 * 16];
  private int size;

  int size() {
    return size;
  }

  private int bucketOf(Value key) {
    return (key.serial + (key.serial >>> 13)) & (heads.length - 1);
  }

  /** Returns a key's value, unless it is among the first so many entries or has none. */
  @SuppressWarnings("ReferenceEquality") // A value is equal only to itself.
  @Nullable Value getAfter(int skipped, Value key) {
    for (int entry = heads[bucketOf(key)]; entry > skipped; entry = older[entry]) {
      if (pairs[2 * entry] == key) {
        return pairs[2 * entry + 1];
      }
    }
    return null;
  }

  void put(Value key, Value value) {
    if (++size == heads.length) {
      heads = new int[4 * size];
      older = new int[4 * size];
      pairs = Arrays.copyOf(pairs, 8 * size);
      for (int entry = 1; entry < size; entry++) {
        link(entry);
      }
    }
    pairs[2 * size] = key;
    pairs[2 * size + 1] = value;
    link(size);
  }

  @SuppressWarnings("ReferenceEquality") // A value is equal only to itself.
  private void link(int entry) {
    int bucket = bucketOf(pairs[2 * entry]);
    int head = heads[bucket];
    // A key that is put again and again, as in unrolling, must not lengthen its chain.
    older[entry] = head != 0 && pairs[2 * head] == pairs[2 * entry] ? older[head] : head;
    heads[bucket] = entry;
  }
}
