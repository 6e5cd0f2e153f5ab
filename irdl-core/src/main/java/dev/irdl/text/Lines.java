package dev.irdl.text;

import dev.irdl.diagnostic.Source;

/**
 * Turns offsets into lines and columns. It moves from its last answer, so rising offsets cost
 * little.
 */
final class Lines {
  private final Source source;
  private final byte[] bytes;
  private int offset;
  private int lineStart;
  private int line;

  Lines(Source source) {
    this.source = source;
    this.bytes = source.bytes();
    this.offset = source.start();
    this.lineStart = offset;
    this.line = source.firstLine();
  }

  /** Moves to an offset and returns its line. */
  int lineOf(int target) {
    for (int at = offset; at < target; at++) {
      if (bytes[at] == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
    while (target < lineStart) {
      line--;
      do {
        lineStart--;
      } while (lineStart > source.start() && bytes[lineStart - 1] != '\n');
    }
    offset = target;
    return line;
  }

  /** Moves forward to an offset that is known to be on the current line. */
  void skipTo(int target) {
    offset = target;
  }

  /** Returns the column of the offset that was last moved to. */
  int column() {
    return offset - lineStart + 1;
  }
}
