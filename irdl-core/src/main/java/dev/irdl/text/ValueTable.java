package dev.irdl.text;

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
  /** The place of a value that is alone in its group. */
  static final int ALONE = -1;

  private int[] heads = new int[64];
  // Entries are numbered from 1 in the order of insertion.
  private @Nullable Value[] values = new Value[33];
  private @Nullable String[] stems = new String[33];
  private int[] numbers = new int[33];
  private int[] places = new int[33];
  private int[] next = new int[33];
  private int size;

  private int bucket(Value value) {
    int hash = value.hashCode();
    return (hash ^ (hash >>> 16)) & (heads.length - 1);
  }

  /**
   * Names a value with a stem and then a number, unless that is negative, and its place in its
   * group.
   */
  void put(Value value, String stem, int number, int place) {
    if (++size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
      stems = Arrays.copyOf(stems, 2 * size);
      numbers = Arrays.copyOf(numbers, 2 * size);
      places = Arrays.copyOf(places, 2 * size);
      next = Arrays.copyOf(next, 2 * size);
    }
    values[size] = value;
    stems[size] = stem;
    numbers[size] = number;
    places[size] = place;
    boolean grows = 2 * size > heads.length;
    if (grows) {
      heads = new int[2 * heads.length];
    }
    for (int entry = grows ? 1 : size; entry <= size; entry++) {
      int bucket = bucket(requireNonNull(values[entry]));
      next[entry] = heads[bucket];
      heads[bucket] = entry;
    }
  }

  private int find(Value value) {
    int entry = heads[bucket(value)];
    while (entry != 0 && !value.equals(values[entry])) {
      entry = next[entry];
    }
    return entry;
  }

  int placeOf(Value value) {
    return places[find(value)];
  }

  void write(Value value, boolean withPlace, Output out) {
    int entry = find(value);
    String stem = stems[entry];
    if (stem == null) {
      out.write("<<UNKNOWN SSA VALUE>>");
      return;
    }
    out.write('%');
    if (!stem.isEmpty()) {
      out.write(stem);
    }
    if (numbers[entry] >= 0) {
      out.writeNumber(numbers[entry]);
    }
    if (withPlace && places[entry] != ALONE) {
      out.write('#');
      out.writeNumber(places[entry]);
    }
  }

  int size() {
    return size;
  }

  void truncate(int newSize) {
    for (; size > newSize; size--) {
      heads[bucket(requireNonNull(values[size]))] = next[size];
      values[size] = null;
    }
  }
}
