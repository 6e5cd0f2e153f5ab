package dev.irdl.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A map whose keys are ranges of the source, so that looking up a token makes no string. */
final class SliceMap<V> {
  private final byte[] bytes;
  private int[] heads = new int[64];
  // Entries are numbered from 1 in the order of insertion; each has four ints here.
  private int[] entries = new int[4 * 33];
  private @Nullable Object[] values = new Object[33];
  private int size;

  private static final int START = 0;
  private static final int END = 1;
  private static final int HASH = 2;
  private static final int NEXT = 3;

  SliceMap(byte[] bytes) {
    this.bytes = bytes;
  }

  private int hash(int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = (hash ^ bytes[i]) * 0x9E3779B1;
    }
    return hash ^ (hash >>> 16);
  }

  /** Returns the number of the entry with this key, or 0. */
  int find(int start, int end) {
    int hash = hash(start, end);
    int entry = heads[hash & (heads.length - 1)];
    while (entry != 0 && (entries[4 * entry + HASH] != hash || !hasKey(entry, start, end))) {
      entry = entries[4 * entry + NEXT];
    }
    return entry;
  }

  private boolean hasKey(int entry, int start, int end) {
    int key = entries[4 * entry + START];
    if (entries[4 * entry + END] - key != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (bytes[i] != bytes[key++]) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("unchecked") // Only put stores values.
  @Nullable V valueOf(int entry) {
    return (V) values[entry];
  }

  int keyStartOf(int entry) {
    return entries[4 * entry + START];
  }

  @Nullable V get(int start, int end) {
    return valueOf(find(start, end));
  }

  /** Adds an entry, which hides any other with its key, and returns its number. */
  int put(int start, int end, V value) {
    if (++size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
      entries = Arrays.copyOf(entries, 8 * size);
    }
    if (2 * size > heads.length) {
      heads = new int[2 * heads.length];
      for (int entry = 1; entry < size; entry++) {
        link(entry);
      }
    }
    values[size] = value;
    entries[4 * size + START] = start;
    entries[4 * size + END] = end;
    entries[4 * size + HASH] = hash(start, end);
    link(size);
    return size;
  }

  private void link(int entry) {
    int bucket = entries[4 * entry + HASH] & (heads.length - 1);
    entries[4 * entry + NEXT] = heads[bucket];
    heads[bucket] = entry;
  }

  int size() {
    return size;
  }

  /** Removes the latest entries until this many are left. */
  void truncate(int newSize) {
    for (; size > newSize; size--) {
      heads[entries[4 * size + HASH] & (heads.length - 1)] = entries[4 * size + NEXT];
      values[size] = null;
    }
  }
}
