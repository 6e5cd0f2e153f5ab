package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The printed names of the values in the regions that are open. It is a hash table that is also a
 * stack, so that closing a region forgets its values and the table stays small enough for the
 * cache.
 */
final class ValueTable {
  /** The place of a value that is alone in its group, and the number of one that needs none. */
  static final int NONE = -1;

  /** One value's name. Entries are reused. */
  static final class Entry {
    private @Nullable Value value;
    private NamePrefix stem = NamePrefix.NUMBERED;
    private int number;
    private int place;
    private int hash;
    private @Nullable Entry next;

    /** Returns the value's place among the results that share its name, or {@link #NONE}. */
    int place() {
      return place;
    }

    /** Writes the name, without the place. */
    void writeName(Output out) {
      byte[] text = stem.text;
      if (number == NONE) {
        out.write(text, 0, text.length - 1);
      } else {
        out.writeNumbered(text, number);
      }
    }
  }

  private @Nullable Entry[] buckets = new Entry[64];
  private @Nullable Entry[] stack = new Entry[32];
  private int size;

  /** Names a value with a stem, a number and its place in its group. */
  void put(Value value, NamePrefix stem, int number, int place) {
    if (size == stack.length) {
      grow();
    }
    Entry entry = stack[size];
    if (entry == null) {
      entry = new Entry();
      stack[size] = entry;
    }
    size++;
    entry.value = value;
    entry.stem = stem;
    entry.number = number;
    entry.place = place;
    entry.hash = hash(value);
    link(entry);
  }

  private static int hash(Value value) {
    int hash = value.hashCode();
    return hash ^ (hash >>> 16);
  }

  private void link(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void grow() {
    stack = Arrays.copyOf(stack, 2 * size);
    buckets = new Entry[4 * size];
    for (int i = 0; i < size; i++) {
      link(requireNonNull(stack[i]));
    }
  }

  @SuppressWarnings("ReferenceEquality") // A value is equal only to itself.
  @Nullable Entry find(Value value) {
    Entry entry = buckets[hash(value) & (buckets.length - 1)];
    while (entry != null && entry.value != value) {
      entry = entry.next;
    }
    return entry;
  }

  int size() {
    return size;
  }

  /** Forgets the latest values until this many are left, and frees their names. */
  void truncate(int newSize) {
    while (size > newSize) {
      Entry entry = requireNonNull(stack[--size]);
      buckets[entry.hash & (buckets.length - 1)] = entry.next;
      if (entry.number == NONE) {
        entry.stem.isTaken = false;
      }
    }
  }
}
