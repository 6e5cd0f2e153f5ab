package dev.irdl.internal.ir;

import dev.irdl.ir.Operation;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something for each {@link OpShape shape} of op.
 *
 * <p>IR repeats few shapes many times, so work that depends on the shape alone is best done once.
 * The cache is bounded and may forget. Threads may share it if the values are immutable.
 *
 * @param <V> what is remembered
 */
@SuppressWarnings("ReferenceEquality") // Most ops of one shape share the object for it.
public final class ShapeCache<V> {
  private static final int MOST_ENTRIES = 1 << 14;

  /** Once the cache has overflowed, most shapes are rare, and a frequent one soon gets its turn. */
  private static final int OFFERS_PER_ENTRY_IF_VARIED = 17;

  // Entries are immutable, so a race can do no more than lose one.
  private @Nullable Entry[] buckets = new Entry[32];
  private int size;
  private int offers;
  private int offersPerEntry = 1;

  private static final class Entry {
    final OpShape shape;
    final Object value;
    final @Nullable Entry next;

    Entry(OpShape shape, Object value, @Nullable Entry next) {
      this.shape = shape;
      this.value = value;
      this.next = next;
    }
  }

  /** Creates an empty cache. */
  public ShapeCache() {}

  /** Returns what was remembered for an op of this shape, or null. */
  @SuppressWarnings("unchecked") // Only put stores values.
  public @Nullable V get(Operation op) {
    OpShape shape = IrAccess.get().shape(op);
    if (shape != null) {
      @Nullable Entry[] table = buckets;
      for (Entry entry = table[shape.hash & (table.length - 1)];
          entry != null;
          entry = entry.next) {
        if (entry.shape == shape) {
          return (V) entry.value;
        }
      }
    }
    return OpShape.existsFor(op) ? (V) search(op) : null;
  }

  private @Nullable Object search(Operation op) {
    int hash = OpShape.hash(op);
    @Nullable Entry[] table = buckets;
    for (Entry entry = table[hash & (table.length - 1)]; entry != null; entry = entry.next) {
      if (entry.shape.hash == hash && entry.shape.fits(op)) {
        IrAccess.get().setShape(op, entry.shape);
        return entry.value;
      }
    }
    return null;
  }

  /**
   * Returns whether the next value that is put would be kept, so that it is worth working out. If
   * not, this counts as an offer.
   */
  public boolean wantsOffer() {
    if (offers + 1 >= offersPerEntry) {
      return true;
    }
    offers++;
    return false;
  }

  /** Remembers a value for an op's shape, if it has one. */
  public void put(Operation op, V value) {
    if (!OpShape.existsFor(op) || ++offers < offersPerEntry) {
      return;
    }
    offers = 0;
    if (++size > MOST_ENTRIES) {
      offersPerEntry = OFFERS_PER_ENTRY_IF_VARIED;
      buckets = new Entry[buckets.length];
      size = 1;
    } else if (4 * size > buckets.length) {
      grow();
    }
    link(OpShape.of(op), value, buckets);
  }

  private void grow() {
    @Nullable Entry[] old = buckets;
    @Nullable Entry[] larger = new Entry[2 * old.length];
    for (Entry first : old) {
      for (Entry entry = first; entry != null; entry = entry.next) {
        link(entry.shape, entry.value, larger);
      }
    }
    buckets = larger;
  }

  private static void link(OpShape shape, Object value, @Nullable Entry[] table) {
    int bucket = shape.hash & (table.length - 1);
    table[bucket] = new Entry(shape, value, table[bucket]);
  }
}
