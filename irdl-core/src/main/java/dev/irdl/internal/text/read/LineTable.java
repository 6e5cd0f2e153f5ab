package dev.irdl.internal.text.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the pattern for the text of a {@link ScannedLine line}, as read under a default
 * dialect. It is bounded and may forget.
 */
final class LineTable {
  private static final int MOST_ENTRIES = 1 << 15;

  /** Once the table has overflowed, most lines are rare, and a frequent one soon gets its turn. */
  private static final int OFFERS_PER_ENTRY_IF_VARIED = 17;

  private static final class Entry {
    final long[] text;
    final long hash;
    final String defaultDialect;
    final LinePattern value;
    final @Nullable Entry next;

    Entry(ScannedLine line, String defaultDialect, LinePattern value, @Nullable Entry next) {
      this.text = line.text();
      this.hash = line.hash;
      this.defaultDialect = defaultDialect;
      this.value = value;
      this.next = next;
    }
  }

  private final ScannedLine line;
  private final @Nullable Entry[] buckets;
  private int size;
  private int offers;
  private int offersPerEntry = 1;

  /** Creates a table whose key is always the line that a scanner has last scanned. */
  LineTable(ScannedLine line, int expectedLines) {
    this.line = line;
    this.buckets = new Entry[Integer.highestOneBit(Math.min(expectedLines + 1, MOST_ENTRIES))];
  }

  @Nullable LinePattern find(String defaultDialect) {
    for (Entry entry = buckets[bucket()]; entry != null; entry = entry.next) {
      if (entry.hash == line.hash
          && line.hasText(entry.text)
          && entry.defaultDialect.equals(defaultDialect)) {
        return entry.value;
      }
    }
    return null;
  }

  private int bucket() {
    return (int) (line.hash >>> 40) & (buckets.length - 1);
  }

  /** Returns whether it is worth working out a pattern for this line. */
  boolean wantsOffer() {
    offers = (offers + 1) % offersPerEntry;
    return offers == 0;
  }

  void add(String defaultDialect, LinePattern value) {
    if (++size > buckets.length) {
      clear();
      offersPerEntry = OFFERS_PER_ENTRY_IF_VARIED;
    }
    buckets[bucket()] = new Entry(line, defaultDialect, value, buckets[bucket()]);
  }

  void clear() {
    Arrays.fill(buckets, null);
    size = 0;
  }
}
