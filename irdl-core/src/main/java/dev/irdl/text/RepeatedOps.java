package dev.irdl.text;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.ShapeCache;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spares the parser the ops that it has met before. If a {@link OpLine line} differs from an
 * earlier one only in its names, its op is made by the same {@link LinePattern}. Most lines of a
 * large file are of this kind.
 *
 * <p>A line is remembered only if the parser found the same names and the same end as the scan.
 */
final class RepeatedOps {
  private static final int MOST_ENTRIES = 1 << 15;

  /** Once the table has overflowed, most lines are rare, and a frequent one soon gets its turn. */
  private static final int OFFERS_PER_ENTRY_IF_VARIED = 17;

  private static final class Entry {
    final long[] text;
    final long hash;
    final String defaultDialect;
    final LinePattern pattern;
    final @Nullable Entry next;

    Entry(OpLine line, String defaultDialect, LinePattern pattern, @Nullable Entry next) {
      this.text = line.text();
      this.hash = line.hash;
      this.defaultDialect = defaultDialect;
      this.pattern = pattern;
      this.next = next;
    }
  }

  private final OpReader in;
  private final OpLine line;
  private final ShapeCache<Boolean> shapes = new ShapeCache<>();
  private final @Nullable Entry[] buckets;
  private int size;
  private int offers;
  private int offersPerEntry = 1;

  RepeatedOps(OpReader in) {
    this.in = in;
    this.line = new OpLine(in);
    int lines = (in.limit - in.source.start()) / 32 + 1;
    this.buckets = new Entry[Integer.highestOneBit(Math.min(lines, MOST_ENTRIES))];
  }

  /** Reads ops into a block for as long as they repeat earlier ones, and says if any did. */
  boolean readRun(Block block, String defaultDialect) {
    int first = in.start;
    int at = first;
    for (LinePattern pattern; line.scan(at) && (pattern = match(defaultDialect)) != null; ) {
      Operation op = block.append(pattern.create(line, in));
      at = line.isFollowedByLocation() ? readLocation(op) : line.nextToken;
      pattern.defineResults(op, line, in.values);
    }
    in.moveTo(at);
    return at != first;
  }

  private @Nullable LinePattern match(String defaultDialect) {
    LinePattern pattern = find(defaultDialect);
    if (pattern != null || line.symbols.count == 0) {
      return pattern;
    }
    line.spellSymbols(true);
    pattern = find(defaultDialect);
    line.spellSymbols(false);
    return pattern;
  }

  private @Nullable LinePattern find(String defaultDialect) {
    for (Entry entry = buckets[bucket()]; entry != null; entry = entry.next) {
      if (entry.hash == line.hash
          && line.hasText(entry.text)
          && entry.defaultDialect.equals(defaultDialect)) {
        return entry.pattern;
      }
    }
    return null;
  }

  private int bucket() {
    return (int) (line.hash >>> 40) & (buckets.length - 1);
  }

  private int readLocation(Operation op) {
    in.moveTo(line.nextToken);
    in.readLocationOf(op);
    return in.start;
  }

  /** Notes an op without regions that has just been parsed in full, after a run that it ended. */
  void remember(ParsedLine parsed, String defaultDialect) {
    if (parsed.start() != line.start || in.start != line.nextToken || ++offers < offersPerEntry) {
      return;
    }
    offers = 0;
    // Lines of one shape share the object for it, which later caches then find at once.
    if (shapes.get(parsed.op()) == null) {
      shapes.put(parsed.op(), true);
    }
    LinePattern pattern = LinePattern.learn(parsed, line, in);
    if (pattern != null) {
      line.spellSymbols(!pattern.takesAnySymbol());
      add(pattern, defaultDialect);
      line.spellSymbols(false);
    }
  }

  private void add(LinePattern pattern, String defaultDialect) {
    if (++size > buckets.length) {
      Arrays.fill(buckets, null);
      size = 1;
      offersPerEntry = OFFERS_PER_ENTRY_IF_VARIED;
    }
    buckets[bucket()] = new Entry(line, defaultDialect, pattern, buckets[bucket()]);
  }
}
