package dev.irdl.internal.text.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A map whose keys are ranges of the source, so that looking up a token makes no string. A key goes
 * with its digest, which a scan can work out as it passes.
 */
final class SliceMap<V> {
  /** Up to this length, keys of one length have different digests, so no bytes are compared. */
  private static final int LONGEST_EXACT = 7;

  private static final int START = 0;
  private static final int LENGTH = 1;
  private static final int NEXT = 2;
  private static final int FIELDS = 3;

  private final byte[] bytes;
  private int[] heads = new int[64];
  // Entries are numbered from 1 in the order of insertion.
  private int[] entries = new int[FIELDS * 33];
  private long[] digests = new long[33];
  private @Nullable Object[] values = new Object[33];
  private int size;

  SliceMap(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the digest of a key that is one byte longer. That of the empty key is zero. */
  static long extend(long digest, byte next) {
    return 257 * digest + (next & 0xFF);
  }

  long digestOf(int start, int end) {
    long digest = 0;
    for (int i = start; i < end; i++) {
      digest = extend(digest, bytes[i]);
    }
    return digest;
  }

  private int bucketOf(long digest) {
    // Names that count up differ in the low bits, and so share cache lines.
    return (int) ((((digest >>> 4) * 0x9E3779B97F4A7C15L) >>> 36) + (digest & 15))
        & (heads.length - 1);
  }

  /** Returns the number of a key's latest entry, or 0. */
  int find(int start, int end, long digest) {
    int entry = heads[bucketOf(digest)];
    while (entry != 0
        && (digests[entry] != digest
            || entries[FIELDS * entry + LENGTH] != end - start
            || (end - start > LONGEST_EXACT && !hasKey(entry, start, end)))) {
      entry = entries[FIELDS * entry + NEXT];
    }
    return entry;
  }

  private boolean hasKey(int entry, int start, int end) {
    int key = entries[FIELDS * entry + START];
    return Arrays.equals(bytes, start, end, bytes, key, key + end - start);
  }

  /** Returns the value of an entry, or null for entry 0. */
  @SuppressWarnings("unchecked") // Only put stores values.
  @Nullable V valueOf(int entry) {
    return (V) values[entry];
  }

  int keyStartOf(int entry) {
    return entries[FIELDS * entry + START];
  }

  @Nullable V get(int start, int end) {
    return valueOf(find(start, end, digestOf(start, end)));
  }

  void put(int start, int end, V value) {
    put(start, end, digestOf(start, end), value);
  }

  /** Adds an entry, which hides any earlier one of its key, and returns its number. */
  int put(int start, int end, long digest, V value) {
    if (size + 1 == values.length) {
      grow();
    }
    int entry = ++size;
    values[entry] = value;
    digests[entry] = digest;
    entries[FIELDS * entry + START] = start;
    entries[FIELDS * entry + LENGTH] = end - start;
    link(entry);
    return entry;
  }

  private void grow() {
    int capacity = 2 * size + 1;
    values = Arrays.copyOf(values, capacity);
    digests = Arrays.copyOf(digests, capacity);
    entries = Arrays.copyOf(entries, FIELDS * capacity);
    heads = new int[2 * heads.length];
    for (int entry = 1; entry <= size; entry++) {
      link(entry);
    }
  }

  private void link(int entry) {
    int bucket = bucketOf(digests[entry]);
    entries[FIELDS * entry + NEXT] = heads[bucket];
    heads[bucket] = entry;
  }

  int size() {
    return size;
  }

  /** Removes the latest entries. */
  void truncate(int newSize) {
    for (; size > newSize; size--) {
      heads[bucketOf(digests[size])] = entries[FIELDS * size + NEXT];
      values[size] = null;
    }
  }
}
