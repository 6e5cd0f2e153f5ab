package dev.irdl.internal.text;

import dev.irdl.diagnostic.Source;

/**
 * Turns offsets into lines and columns. It moves from its last answer, so rising offsets cost
 * little.
 */
public final class Lines {
  private final Source source;
  private final byte[] bytes;
  private int offset;
  private int lineStart;
  private int line;

  /** The current line is known to reach at least this far. */
  private int scanned;

  Lines(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.offset = source.start();
    this.lineStart = offset;
    this.scanned = offset;
    this.line = source.firstLine();
  }

  /** Moves to an offset and returns its line. */
  public int lineOf(int target) {
    for (int at = scanned; at < target; at++) {
      if (bytes[at] == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
    scanned = target < lineStart ? target : Math.max(scanned, target);
    while (target < lineStart) {
      line--;
      do {
        lineStart--;
      } while (lineStart > source.start() && bytes[lineStart - 1] != '\n');
    }
    offset = target;
    return line;
  }

  /** Returns the line of a range that holds no line break, and spares scanning that range. */
  public int skip(int from, int to) {
    lineOf(from);
    scanned = Math.max(scanned, to);
    return line;
  }

  /** Returns the column of the offset that was last moved to. */
  public int column() {
    return offset - lineStart + 1;
  }
}
