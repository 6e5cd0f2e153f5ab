package dev.irdl.internal.attribute;
import java.lang.invoke.VarHandle;

import dev.irdl.attribute.Attribute;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one instance of each attribute, so that comparing two takes constant time however many
 * parts they share. Entries are weak, so an attribute that no IR holds is collected, and its
 * classes too.
 */
public final class Interner {
  private static final int STRIPES = 8;
  private static final Interner[] TABLES = new Interner[STRIPES];

  static {
    for (int i = 0; i < STRIPES; i++) {
      TABLES[i] = new Interner();
    }
  }

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  // Read with no lock. A reader that races with a change may miss, and then looks again under it.
  private volatile @Nullable Entry[] buckets = new Entry[64];
  private int size;

  private Interner() {}

  /**
   * Returns the one instance with a candidate's content.
   *
   * @param candidate a core attribute, or the {@link ParameterList} of any other
   * @param hash the {@linkplain #spread spread} hash of the content
   * @param same compares the content of two instances of one class
   */
  public static <K> K intern(K candidate, int hash, BiPredicate<K, K> same) {
    K known = find(candidate, hash, same);
    return known != null ? known : TABLES[hash >>> 29].findOrAdd(candidate, hash, same);
  }

  /**
   * Returns what {@link #intern} would, if there is such an instance yet. It may miss one that is
   * being moved.
   */
  @SuppressWarnings("unchecked") // The instance is of the candidate's class.
  public static <K> @Nullable K find(K candidate, int hash, BiPredicate<K, K> same) {
    @Nullable Entry[] table = TABLES[hash >>> 29].buckets;
    Entry first = table[hash & (table.length - 1)];
    VarHandle.acquireFence();
    for (Entry entry = first; entry != null; entry = entry.next) {
      Object known = entry.hash == hash ? entry.get() : null;
      if (known != null
          && known.getClass() == candidate.getClass()
          && same.test(candidate, (K) known)) {
        return (K) known;
      }
    }
    return null;
  }

  /** Hashes a list without the iterator, which would cost more than the work itself. */
  public static int hash(List<?> parts) {
    int hash = 1;
    for (int i = parts.size(); i != 0; i--) {
      hash = 31 * hash + parts.get(i - 1).hashCode();
    }
    return hash;
  }

  /** Compares lists without iterators. */
  public static boolean areSame(List<?> some, List<?> others) {
    boolean same = some.size() == others.size();
    for (int i = some.size(); same && i != 0; i--) {
      same = some.get(i - 1).equals(others.get(i - 1));
    }
    return same;
  }

  /** Mixes the bits of a hash, and never gives zero. */
  public static int spread(int hash) {
    int mixed = hash * 0x9E3779B9;
    return mixed == 0 ? 1 : mixed ^ (mixed >>> 15);
  }

  /** Hashes bytes with a multiplier that, unlike 31, gives short texts no easy collisions. */
  public static int hash(byte[] bytes) {
    long hash = bytes.length;
    for (byte b : bytes) {
      hash = (hash ^ b) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }



  private synchronized <K> K findOrAdd(K candidate, int hash, BiPredicate<K, K> same) {
 K known = find(candidate, hash, same);
    if (known != null) {
      return known;
    }
    dropCollected();
    if (++size > buckets.length / 2) {
      resize(buckets.length * 2);
    }
    link(new Entry(candidate, hash, collected));
    return candidate;
  }

  private void link(Entry entry) {
    int index = entry.hash & (buckets.length - 1);
    entry.next = buckets[index];
    VarHandle.releaseFence(); // Whoever finds the entry must see all of its instance.
buckets[index] = entry;
  }

  private void resize(int length) {
    @Nullable Entry[] old = buckets;
    buckets = new Entry[length];
    for (Entry first : old) {
 Entry entry = first;
      while (entry != null) {
        Entry next = entry.next;
        link(entry);
        entry = next;
      }
    }
  }

  private void dropCollected() {
    while (collected.poll() instanceof Entry dead) {
      int index = dead.hash & (buckets.length - 1);
      Entry previous = null;
      for (Entry entry = buckets[index]; entry != null && entry != dead; entry = entry.next) {
        previous = entry;
      }
      if (previous == null) {
        buckets[index] = dead.next;
      } else {
        previous.next = dead.next;
      }
      size--;
    }
    if (buckets.length > 64 && size < buckets.length / 16) {
      resize(buckets.length / 2);
    }
  }

  private static final class Entry extends WeakReference<Object> {
    final int hash;
    volatile @Nullable Entry next;

    Entry(Object instance, int hash, ReferenceQueue<Object> queue) {
      super(instance, queue);
      this.hash = hash;
    }
  }
}
