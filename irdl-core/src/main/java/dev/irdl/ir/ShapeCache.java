package dev.irdl.ir;

import org.jspecify.annotations.Nullable;

/**
 * Remembers something for each shape of op. Two ops have the same shape if they have no regions or
 * successors, and differ only in where they are and in which values they use: their definition,
 * constants, operand types and result types are the same.
 *
 * <p>IR repeats few shapes many times, so work that depends on the shape alone is best done once.
 * The cache is bounded and may forget. Threads may share it if the values are immutable.
 *
 * @param <V> what is remembered
 */
public final class ShapeCache<V> {
  private static final int MOST_ENTRIES = 1 << 14;

  /** Once the cache has overflowed, most shapes are rare, and a frequent one soon gets its turn. */
  private static final int OFFERS_PER_ENTRY_IF_VARIED = 17;

  // Entries are immutable, so a race can do no more than lose one.
  private @Nullable Entry[] buckets = new Entry[32];
  private int size;
  private int offers;
  private int offersPerEntry = 1;

  private record Entry(Shape shape, int hash, Object value, @Nullable Entry next) {}

  /** Creates an empty cache. */
  public ShapeCache() {}

  /** Returns whether an op has neither regions nor successors, and so can be cached. */
  public static boolean accepts(Operation op) {
    return op.extras.regions.length + op.extras.edges.length == 0;
  }

  /** Returns what was remembered for an op of this shape, or null. */
  @SuppressWarnings("unchecked") // Only put stores values.
  public @Nullable V get(Operation op) {
    if (op.extras != Extras.NONE && !accepts(op)) {
      return null;
    }
    int hash = Shape.hash(op);
    @Nullable Entry[] table = buckets;
    for (Entry entry = table[hash & (table.length - 1)]; entry != null; entry = entry.next) {
      if (entry.hash == hash && entry.shape.fits(op)) {
        return (V) entry.value;
      }
    }
    return null;
  }

  /** Remembers a value for an op's shape, if the op is one that this cache {@link #accepts}. */
  public void put(Operation op, V value) {
    if (!accepts(op) || ++offers < offersPerEntry) {
      return;
    }
    offers = 0;
    if (++size > MOST_ENTRIES) {
      offersPerEntry = OFFERS_PER_ENTRY_IF_VARIED;
      buckets = new Entry[buckets.length];
      size = 1;
    } else if (2 * size > buckets.length) {
      grow();
    }
    link(new Shape(op), Shape.hash(op), value, buckets);
  }

  private void grow() {
    @Nullable Entry[] old = buckets;
    @Nullable Entry[] larger = new Entry[2 * old.length];
    for (Entry first : old) {
      for (Entry entry = first; entry != null; entry = entry.next) {
        link(entry.shape, entry.hash, entry.value, larger);
      }
    }
    buckets = larger;
  }

  private static void link(Shape shape, int hash, Object value, @Nullable Entry[] table) {
    int bucket = hash & (table.length - 1);
    table[bucket] = new Entry(shape, hash, value, table[bucket]);
  }
}
