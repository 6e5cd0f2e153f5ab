package dev.irdl.internal.attribute;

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

  private final ReferenceQueue<Attribute> collected = new ReferenceQueue<>();

  // Read with no lock. A reader that races with a change may miss, and then looks again under it.
  private volatile AtomicReferenceArray<@Nullable Entry> buckets = new AtomicReferenceArray<>(64);
  private int size;

  private Interner() {}

  /**
   * Returns the one attribute with a candidate's content.
   *
   * @param hash the {@linkplain #spread spread} hash of the content
   * @param same compares the content of two attributes of one class
   */
  @SuppressWarnings("unchecked") // Attributes with the same content are of the same class.
  public static <A extends Attribute> A intern(
      A candidate, int hash, BiPredicate<Attribute, Attribute> same) {
    Interner table = TABLES[hash >>> 29];
    Attribute known = table.lookUp(candidate, hash, same);
    return (A) (known != null ? known : table.findOrAdd(candidate, hash, same));
  }

  /**
   * Returns what {@link #intern} would, if there is such an attribute yet. It may miss one that is
   * being moved.
   */
  public static @Nullable Attribute find(
      Attribute candidate, int hash, BiPredicate<Attribute, Attribute> same) {
    return TABLES[hash >>> 29].lookUp(candidate, hash, same);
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

  private @Nullable Attribute lookUp(
      Attribute candidate, int hash, BiPredicate<Attribute, Attribute> same) {
    AtomicReferenceArray<@Nullable Entry> table = buckets;
    for (Entry entry = table.get(hash & (table.length() - 1)); entry != null; entry = entry.next) {
      Attribute known = entry.hash == hash ? entry.get() : null;
      if (known != null
          && known.getClass() == candidate.getClass()
          && same.test(candidate, known)) {
        return known;
      }
    }
    return null;
  }

  private synchronized Attribute findOrAdd(
      Attribute candidate, int hash, BiPredicate<Attribute, Attribute> same) {
    Attribute known = lookUp(candidate, hash, same);
    if (known != null) {
      return known;
    }
    dropCollected();
    if (++size > buckets.length() / 2) {
      resize(buckets.length() * 2);
    }
    link(new Entry(candidate, hash, collected));
    return candidate;
  }

  private void link(Entry entry) {
    int index = entry.hash & (buckets.length() - 1);
    entry.next = buckets.get(index);
    buckets.set(index, entry);
  }

  private void resize(int length) {
    AtomicReferenceArray<@Nullable Entry> old = buckets;
    buckets = new AtomicReferenceArray<>(length);
    for (int i = 0; i < old.length(); i++) {
      Entry entry = old.get(i);
      while (entry != null) {
        Entry next = entry.next;
        link(entry);
        entry = next;
      }
    }
  }

  private void dropCollected() {
    while (collected.poll() instanceof Entry dead) {
      int index = dead.hash & (buckets.length() - 1);
      Entry previous = null;
      for (Entry entry = buckets.get(index); entry != null && entry != dead; entry = entry.next) {
        previous = entry;
      }
      if (previous == null) {
        buckets.set(index, dead.next);
      } else {
        previous.next = dead.next;
      }
      size--;
    }
    if (buckets.length() > 64 && size < buckets.length() / 16) {
      resize(buckets.length() / 2);
    }
  }

  private static final class Entry extends WeakReference<Attribute> {
    final int hash;
    volatile @Nullable Entry next;

    Entry(Attribute attribute, int hash, ReferenceQueue<Attribute> queue) {
      super(attribute, queue);
      this.hash = hash;
    }
  }
}
